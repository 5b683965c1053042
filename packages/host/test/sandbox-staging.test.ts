import { execFileSync } from 'node:child_process'
import { readFileSync, realpathSync, renameSync, symlinkSync } from 'node:fs'
import { realpath } from 'node:fs/promises'
import { dirname, extname, join } from 'node:path'
import { AUDIO_OUTPUT_POINT } from '@addons/audio'
import { describe, expect, test, vi } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { withFiles } from '../src/sandbox/staging.js'

vi.mock('node:fs/promises', async (original) => {
  const fs = await original()
  return { ...fs, realpath: vi.fn(fs.realpath) }
})

function setUp() {
  const root = realpathSync(tempDir({ 'own/out/a.wav': 'speech', 'other/out/a.wav': 'private' }))
  const at = (path) => join(root, path)
  const stage = { id: 'voice', inbox: at('inbox'), outbox: at('outbox'), own: [at('own')] }
  return {
    at,
    take: (path) =>
      withFiles(stage, AUDIO_OUTPUT_POINT.sandbox, {}, async () => ({ path: at(path) })),
    swap(path) {
      renameSync(at(`own/${path}`), at('own/moved'))
      symlinkSync(at(`other/${path}`), at(`own/${path}`))
    },
  }
}

const denied = { code: 'E_PERMISSION_DENIED' }

describe.runIf(process.platform === 'linux')('a file that a sandboxed add-on returns', () => {
  test('is copied, so a later link changes nothing', async () => {
    const { at, take, swap } = setUp()
    const { path } = await take('own/out/a.wav')
    swap('out/a.wav')
    expect([dirname(path), extname(path)]).toEqual([at('outbox'), '.wav'])
    expect(readFileSync(path, 'utf8')).toBe('speech')
  })

  test.each(['out/a.wav', 'out'])(
    'is refused if %s turns into a link in mid-check',
    async (part) => {
      const { take, swap } = setUp()
      realpath.mockImplementationOnce(async (path) => {
        const real = realpathSync(path)
        swap(part)
        return real
      })
      await expect(take('own/out/a.wav')).rejects.toMatchObject(denied)
    },
  )

  test('must be a plain file of its own', async () => {
    const { at, take } = setUp()
    execFileSync('mkfifo', [at('own/pipe')])
    for (const path of ['other/out/a.wav', 'own/out', 'own/pipe', 'own/missing'])
      await expect(take(path)).rejects.toMatchObject(denied)
  })
})
