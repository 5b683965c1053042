import { existsSync, realpathSync } from 'node:fs'
import { delimiter, dirname, isAbsolute, join } from 'node:path'
import { AddonError } from '@addons/core'

/**
 * The command line that starts the npm on `path`, else the one beside this Node. npm's own script
 * is run where it can be found: `npm.cmd` needs a shell, and native code must be built for this Node.
 */
export function findNpm(path: string): [program: string, ...args: string[]] {
  const folders = [...path.replaceAll('"', '').split(delimiter), dirname(process.execPath)]
  const names =
    process.platform === 'win32' ? ['npm.exe', 'node_modules/npm/bin/npm-cli.js'] : ['npm']
  const found = folders
    .filter((folder) => isAbsolute(folder))
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((file) => existsSync(file))
  if (!found) {
    throw new AddonError('E_PROGRAM_MISSING', 'npm is needed, and is not on the PATH', {
      hint: 'Install npm, which comes with Node.js, then try again.',
    })
  }
  const script = realpathSync(found)
  return script.endsWith('.js') ? [process.execPath, script] : [found]
}
