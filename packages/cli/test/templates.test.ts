import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { scaffold } from '@addons/create'
import { expect, test } from 'vitest'
import { root, tempDir } from '../../../test/support/files.js'
import { cli } from './support/cli.js'

const types = readdirSync(join(root, 'packages/create/dist/templates')).filter((name) =>
  /^[a-z]/.test(name),
)

test.each(types)(
  'a new %s passes its tests and can be enabled, as it is generated',
  async (type) => {
    const { dir, files } = await scaffold(join(tempDir(), 'my-own'), { type })
    const { json } = cli()
    const tested = files.some((file) => file.startsWith('test/')) && json(['test', dir])
    const [installed] = await json(['install', dir, '--enable', '--trust', '--yes'])
    expect(installed).toMatchObject({
      id: type === 'bundle' ? 'my-own-guide' : 'my-own',
      enabled: true,
    })
    if (['skill', 'bundle'].includes(type))
      expect((await json(['call', 'list_skills'])).result).toMatch(/^- [a-z-]+: /)
    if (tested) expect(await tested).toMatchObject({ failed: 0, skipped: 0 })
  },
)
