import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { cli, plugin } from './support/cli.js'

test('a home is backed up while it is served, and restored only where none is', async () => {
  const [first, second, served] = [cli(), cli(), cli()]
  await first.given(
    plugin(`const token = this.addOption('token', 'text', { secret: true })
      this.addCmd('measure', { run: () => token.value.length })`),
  )
  await first.json(['config', 'set', 'sample', 'token', 'twelve chars'])
  for (const { start } of [first, served])
    await start(['serve', '--port', '0']).until('stdout', 'http')

  const [file, input] = [join(tempDir(), 'home.backup'), 'a long passphrase\n']
  expect(await first.json(['backup', '-o', file], { input })).toMatchObject({
    file,
    addons: ['sample'],
  })

  await expect.poll(() => readdirSync(served.home)).toContainEqual(expect.stringMatching(/lease$/))
  const refused = await served.run(['restore', file], { input })
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('E_HOME_NOT_EMPTY') })
  expect(existsSync(join(served.home, 'config.json'))).toBe(false)

  await second.json(['restore', file], { input })
  expect(await second.json(['call', 'measure'])).toEqual({ result: 12 })
  await second.json(['doctor', '--strict'])
})
