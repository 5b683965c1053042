import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { AddonError, isRecord } from '@addons/core/internal'
import type { Dependency } from '@addons/core/internal/manifest'
import * as z from 'zod'
import { nameAt, type Packages, placeOf, withScripts } from './packages.js'
import { type NpmOptions, runNpm } from './run-npm.js'

type Tree = Packages['tree']

const NAME = String.raw`(@[\w~-][\w.~-]*/)?[\w~-][\w.~-]*`
const PLACE = new RegExp(`^node_modules/${NAME}(/node_modules/${NAME})*$`)

/** Settings of the user's that would give another tree, or none. */
const LAYOUT = [
  '--package-lock=true',
  '--lockfile-version=3',
  '--omit-lockfile-registry-resolved',
  '--install-strategy=hoisted',
  '--legacy-peer-deps=false',
  '--include=optional',
  '--include=peer',
  '--allow-git=none',
]

const texts = z.record(z.string(), z.string())
// A range with a colon or slash would have npm fetch from a URL, a folder or git.
const ranges = z.record(
  z.string(),
  z.string().regex(new RegExp(String.raw`^(npm:${NAME}(@|$))?(?!\.)[^:/\\]*$`)),
)
const names = z.union([z.array(z.string()), z.string()])

const lockedPackage = z
  .object({
    name: z.string().regex(new RegExp(`^${NAME}$`)),
    integrity: z.string().min(1),
    resolved: z.never(),
    link: z.never(),
    optional: z.boolean(),
    peer: z.boolean(),
    inBundle: z.boolean(),
    hasInstallScript: z.boolean(),
    hasShrinkwrap: z.boolean(),
    os: names,
    cpu: names,
    libc: names,
    bin: texts,
    bundleDependencies: z.array(z.string()),
    dependencies: ranges,
    optionalDependencies: ranges,
    peerDependencies: ranges,
    peerDependenciesMeta: z.record(z.string(), z.object({ optional: z.boolean().optional() })),
  })
  .partial()
  .extend({ version: z.string().regex(/^\d+\.\d+\.\d+([-+][\w.+-]+)?$/) })
  .refine(({ integrity, inBundle }) => integrity !== undefined || inBundle === true)

/** A tree in one order, with only the fields that decide what is installed, all from a registry. */
export function checkedTree(id: string, tree: unknown): Tree {
  const places = Object.entries(isRecord(tree) ? tree : {}).sort(([a], [b]) => (a < b ? -1 : 1))
  return Object.fromEntries(
    places.map(([place, entry]) => {
      const { data } = lockedPackage.safeParse(entry)
      if (data && PLACE.test(place)) return [place, data]
      const message = `"${id}" needs "${nameAt(place)}", which cannot be pinned: it, or a package that it needs, is not a registry's version with an integrity hash`
      throw new AddonError('E_DEPENDENCY_INVALID', message, {
        hint: 'Use a version that needs no git, URL or folder dependency, or bundle it into the add-on.',
        addon: id,
      })
    }),
  )
}

/** Has npm choose versions, keeping those of `seed` that still suit. It runs no package's code. */
export async function resolveTree(
  id: string,
  roots: Dependency[],
  seed: Tree,
  npm: NpmOptions,
): Promise<Tree> {
  await writeProject(npm.cwd, roots, seed)
  await runNpm(['install', '--package-lock-only', '--save', '--ignore-scripts', ...LAYOUT], npm)
  const lock = JSON.parse(await readFile(join(npm.cwd, 'package-lock.json'), 'utf8'))
  const { '': _project, ...tree } = lock.packages
  // Some versions of npm leave this mark for an optional package that the registry lacks.
  const found = Object.entries(tree).filter(
    ([, entry]) => !isDeepStrictEqual(entry, { optional: true }),
  )
  return checkedTree(id, Object.fromEntries(found))
}

/** Has npm install exactly `tree`, checking each package against its hash. */
export async function installTree(
  roots: Dependency[],
  tree: Tree,
  scripts: boolean,
  npm: NpmOptions,
): Promise<void> {
  // A tag such as "latest" may have moved since.
  const pinned = roots.flatMap((root) => {
    const version = tree[placeOf(root.name)]?.version
    return version ? [{ ...root, version }] : []
  })
  await writeProject(npm.cwd, pinned, withoutLacking(tree), scripts ? withScripts(tree) : [])
  await runNpm(['ci', '--package-lock-only=false', `--ignore-scripts=${!scripts}`, ...LAYOUT], npm)
}

/** `npm ci` refuses a tree in which a package asks for an optional one that the registry lacked. */
function withoutLacking(tree: Tree): Tree {
  const names = new Set(Object.keys(tree).map(nameAt))
  return Object.fromEntries(
    Object.entries(tree).map(([place, entry]) => {
      const wanted = Object.entries(entry.optionalDependencies ?? {})
      const optionalDependencies = Object.fromEntries(wanted.filter(([name]) => names.has(name)))
      return [place, { ...entry, optionalDependencies }]
    }),
  )
}

/** The ranges of the optional dependencies, or of the others, in the order of their names. */
export function rangesOf(wanted: readonly Dependency[], optional: boolean): Record<string, string> {
  return Object.fromEntries(
    wanted
      .filter((dependency) => dependency.optional === optional)
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .map(({ name, version }) => [name, version]),
  )
}

async function writeProject(
  dir: string,
  roots: Dependency[],
  tree: Tree,
  allowed: string[] = [],
): Promise<void> {
  const project = {
    name: 'addon-packages',
    dependencies: rangesOf(roots, false),
    optionalDependencies: rangesOf(roots, true),
  }
  const allowScripts = Object.fromEntries(allowed.map((name) => [name, true]))
  const lock = { lockfileVersion: 3, packages: { '': project, ...tree } }
  await writeFile(join(dir, 'package.json'), JSON.stringify({ ...project, allowScripts }))
  await writeFile(join(dir, 'package-lock.json'), JSON.stringify(lock))
}
