import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { AddonError, SUPPLIED_IMPORT } from '@addons/core/internal'
import { packageHolder } from '../files.js'
import { hostRequire } from '../loading/modules.js'

const PACKAGE_NAME = /^(@[\w-][\w.-]*\/)?[\w-][\w.-]*$/
const PNPM_STORE = /^.*?[\\/]node_modules[\\/]\.pnpm(?=[\\/])/

let readable: string[] | undefined

/** The folders of our own code and its packages, which a sandboxed process must read. */
export function hostReadable(): string[] {
  readable ??= packageFolders(hostFolder())
  return [...readable]
}

/** The real folders of a package and of all that it depends on. */
export function packageFolders(root: string): string[] {
  const folders = new Set<string>()
  const visit = (path: string): void => {
    const dir = realpathSync(path)
    // pnpm's packages find each other through links that lie beside them.
    const store = PNPM_STORE.exec(dir)?.[0]
    if (folders.has(store ?? dir)) return
    folders.add(store ?? dir)
    if (store) return
    const fields = JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'))
    // Some of what the host supplies to add-ons is optional, and so is a peer.
    const peers = Object.keys(fields.peerDependencies ?? {}).filter((name) =>
      SUPPLIED_IMPORT.test(name),
    )
    for (const name of [...Object.keys(fields.dependencies ?? {}), ...peers]) {
      const holder = PACKAGE_NAME.test(name) && packageHolder(dir, name)
      if (holder) visit(join(holder, 'node_modules', name))
    }
  }
  visit(root)
  return [...folders]
}

/** The folder of a kind's package. The name must match, or an app's own folder could be taken for it. */
export function packageOf({ name, url }: { name: string; url: string }): string {
  let dir = dirname(fileURLToPath(url))
  while (!existsSync(join(dir, 'package.json')) && dir !== dirname(dir)) dir = dirname(dir)
  const file = join(dir, 'package.json')
  if (existsSync(file) && JSON.parse(readFileSync(file, 'utf8')).name === name) return dir
  throw new AddonError('E_NO_SANDBOX', `${url} is not a file of the package ${name}`, {
    hint: 'A sandbox imports a kind from a package of its own, which the app must not bundle.',
  })
}

/** The folder of this package. */
export function hostFolder(): string {
  return dirname(hostRequire().resolve('@addons/host/package.json'))
}
