// Run by install-crash.test.ts as: <home> <install|uninstall|scan> <target> [rename to die before]
import { promises as fs } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { resolvePaths } from '../../src/home.js'
import { Inventory } from '../../src/install/inventory.js'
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
const inventory = new Inventory({ paths, store: diskStorage(paths).shared, sdkVersion: '0.1.0' })
if (action === 'install' || action === 'uninstall') {
  const { Installer } = await import('../../src/install/installer.js')
  await new Installer(inventory)[action](target)
} else {
  console.log((await inventory.scan()).map(({ id }) => id).join())
}
