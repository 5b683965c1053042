import { existsSync, lstatSync, readFileSync, realpathSync } from 'node:fs'
import { mkdir, readlink, rm, symlink, writeFile } from 'node:fs/promises'
import { dirname, join, posix, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { SUPPLIED_LIBRARIES } from '@addons/core/internal'

/** The name of the link within each forwarding package. */
const LINK = 'linked'
const SUPPLIED = ['@addons/core', '@types/node', ...SUPPLIED_LIBRARIES]
const OURS = /"(@addons\/(?!cli")[a-z-]+)"\s*:/g

/**
 * Lets an editor and `tsc` find the packages that a host supplies, with no `npm install`. They are
 * sought from the module URLs `from`. It leaves alone what is really installed, and any project that has
 * no tsconfig.json or does not git-ignore node_modules.
 */
export async function linkTypes(dir: string, from: readonly string[]): Promise<void> {
  const ignored = /^\/?node_modules\/?\s*$/m.test(textOf(join(dir, '.gitignore')))
  if (!ignored || !existsSync(join(dir, 'tsconfig.json'))) return
  const project = textOf(join(dir, 'package.json'))
  const named = [...project.matchAll(OURS)].map(([, name]) => name as string)
  for (const name of new Set([...named, ...SUPPLIED])) {
    // A zod that the add-on declares is its own to install.
    if (name === 'zod' && project.includes('"zod"')) continue
    const folder = join(dir, 'node_modules', name)
    const installed = locate(name, dir)
    const isForwarder = lstatSync(join(folder, LINK), { throwIfNoEntry: false })?.isSymbolicLink()
    if (!isForwarder && (installed || existsSync(folder))) continue
    const target = [...from, import.meta.url]
      .map((base) => locate(name, fileURLToPath(base)))
      .find(Boolean)
    if (target && target !== installed) await forward(folder, target)
  }
}

/**
 * A package that exports what `target` does. npm would keep a plain link, and write its path into the
 * lock file; this has a version that no range accepts, so `npm install` replaces it.
 */
async function forward(folder: string, target: string): Promise<void> {
  const { name, type, types, exports } = JSON.parse(textOf(join(target, 'package.json')))
  const inLink = (key: string, value: unknown): unknown =>
    typeof value === 'string' && (value.startsWith('./') || key === 'types')
      ? `./${posix.join(LINK, value)}`
      : value
  const text = JSON.stringify({ name, version: '0.0.0-linked', type, types, exports }, inLink, 2)
  const [link, file] = [join(folder, LINK), join(folder, 'package.json')]
  const current = await readlink(link).catch(() => undefined)
  if (current && resolve(current) === target && textOf(file) === text) return
  await mkdir(folder, { recursive: true })
  await rm(link, { force: true })
  await symlink(target, link, 'junction')
  await writeFile(file, text)
}

/** A package's real folder, sought upwards as TypeScript does. Few export their package.json. */
function locate(name: string, dir: string): string | undefined {
  const folder = join(dir, 'node_modules', name)
  if (existsSync(join(folder, 'package.json'))) return realpathSync(folder)
  return dirname(dir) === dir ? undefined : locate(name, dirname(dir))
}

function textOf(file: string): string {
  return existsSync(file) ? readFileSync(file, 'utf8') : ''
}
