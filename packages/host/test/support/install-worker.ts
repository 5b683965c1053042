// Run by install-crash.test.ts as: <home> <install|rollback|uninstall|scan> <target> [rename to die before]
import { promises as fs } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { resolvePaths } from '../../src/home.js'
import { Scanner } from '../../src/install/scanner.js'
import { Journal } from '../../src/registry/journal.js'
import { Place } from '../../src/registry/place.js'
import { diskStorage } from '../../src/storage/disk.js'

const [home = '', action, target = '', fatal] = process.argv.slice(2)
const { rename } = fs
let renames = 0
fs.rename = (from, to) => {
  if (++renames === Number(fatal)) process.kill(process.pid, 'SIGKILL')
  return rename(from, to)
}
syncBuiltinESMExports()

const paths = await resolvePaths(home)
const store = diskStorage(paths).shared
const scanner = new Scanner({
  journal: new Journal(new Place(paths), store),
  sdkVersion: '0.1.0',
})
if (action === 'scan') {
  console.log((await scanner.scan()).map(({ id }) => id).join())
} else {
  const { Installer } = await import('../../src/install/installer.js')
  const { Catalogs } = await import('../../src/catalog/catalogs.js')
  const installer = new Installer(scanner, { env: {} }, new Catalogs(store, {}))
  if (action === 'rollback') await installer.rollback(target)
  else await installer[action as 'install' | 'uninstall'](target)
}
