// Acts only while npm installs this repository from git, in a temporary clone. It leaves the addons
// command in dist/, with all that it depends on, since npm cannot install a workspace's packages.
import { lstatSync, mkdirSync, realpathSync, rmSync, unlinkSync } from 'node:fs'
import { join } from 'node:path'
import { pnpm, readJson, root, run } from './shell.js'

/** npm's settings for the outer install, which would send ours to the same place. */
const OUTER = /^(_PACOTE_NO_PREPARE_|npm_config_(global|prefix|location|force))$/i
const DEPLOY = [
  '--filter @addons/cli --prod',
  // npm packs neither symbolic links nor hard ones.
  '--config.node-linker=hoisted --config.package-import-method=copy',
  '--config.inject-workspace-packages=true',
  'deploy dist',
]

const { _PACOTE_NO_PREPARE_: fromGit, npm_config_global, npm_config_global_prefix } = process.env

if (fromGit) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER.test(name)))
  rmSync(join(root, 'node_modules'), { recursive: true, force: true })
  run('node scripts/setup.js bundle types', { env })
  run(`${pnpm} ${DEPLOY.join(' ')}`, { env })
  if (npm_config_global === 'true') unlinkClone(npm_config_global_prefix)
}

/** With -g, npm has by now linked this clone into the prefix, where it is about to unpack. */
function unlinkClone(prefix) {
  const lib = process.platform === 'win32' ? '' : 'lib'
  const folder = join(prefix, lib, 'node_modules', readJson(root, 'package.json').name)
  const isLink = lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink()
  if (!isLink || realpathSync(folder) !== realpathSync(root)) return
  unlinkSync(folder)
  mkdirSync(folder)
}
