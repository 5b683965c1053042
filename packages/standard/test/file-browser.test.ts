import { expect, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { openHost } from '../../host/test/hosts.js'
import { standard } from '../src/index.js'

test("only the operator's choice of folder counts", async () => {
  const [home, folder] = [tempDir(), tempDir()]
  const host = await openHost({ home, builtins: standard })
  const alice = await host.tenant('alice')
  const browsed = async (tenant) => {
    await tenant.settings.set('file-browser', 'folder', folder)
    return tenant.contributions('file_preview.folder')[0].invoke()
  }
  expect(await browsed(host)).toBe(folder)
  expect(await browsed(alice)).toContain(home)
})
