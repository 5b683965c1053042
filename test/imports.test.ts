// The direction of imports that docs/architecture.md draws, in all that the packages ship.
import { readdirSync, readFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { join, posix } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { packageName } from '../packages/host/src/loading/paths.js'
import { packages } from '../scripts/packages.js'

const TYPES = 'plugin tool llm vector-store loader audio web-search agent file-preview'.split(' ')
const TO_TYPES = ['core', ...TYPES]
const TO_HOST = [...TO_TYPES, 'host']
const TO_FEATURES = [...TO_HOST, 'features']

/** The siblings that each package may import. */
const BELOW = {
  core: [],
  ...Object.fromEntries(TYPES.map((type) => [type, ['core']])),
  agent: ['core', 'llm'],
  create: ['core'],
  standard: TO_TYPES,
  host: TO_TYPES,
  postgres: TO_HOST,
  features: TO_HOST,
  console: TO_FEATURES,
  mcp: TO_FEATURES,
  cli: [...TO_FEATURES, 'console', 'mcp', 'postgres', 'standard', 'create'],
}

const installedWith = (fields) =>
  Object.keys({
    ...fields.dependencies,
    ...fields.peerDependencies,
    ...fields.optionalDependencies,
  })

const goesUp = (folder: string, name: string) =>
  name.startsWith('@addons/') && !BELOW[folder].includes(name.replace('@addons/', ''))

/** Imports of types, re-exports and `import()` count too. */
const importsOf = (code: string) =>
  ts.preProcessFile(code, true, true).importedFiles.map(({ fileName }) => fileName)

/** What is wrong with the imports of `file`, a path in a package. */
function faultsIn({ folder, fields }, file: string, code: string) {
  // The console's pages are bundled, so what they import is not installed with it.
  const bundled = file.startsWith('web/') ? Object.keys(fields.devDependencies) : []
  const declared = [...installedWith(fields), ...bundled]
  const faultOf = (specifier: string) => {
    if (specifier.startsWith('.')) {
      return posix.join(posix.dirname(file), specifier).startsWith('../') && 'leaves its package'
    }
    const name = packageName(specifier)
    if (isBuiltin(specifier) || name === fields.name || specifier === 'bundle:entries') return false
    if (goesUp(folder, name)) return 'goes against the direction'
    if (/^@addons\/[^/]+\/(src|dist|types)\//.test(specifier)) return 'is not an entry point'
    return !declared.includes(name) && 'is not a dependency'
  }
  return importsOf(code).flatMap((fileName) => {
    const fault = faultOf(fileName)
    return fault ? [`${file}: ${fileName} ${fault}`] : []
  })
}

/** The code that a package ships, by path. */
function sourcesOf({ dir }): Record<string, string> {
  const files = readdirSync(dir)
    .filter((top) => ['src', 'bin', 'web'].includes(top))
    .flatMap((top) =>
      readdirSync(join(dir, top), { recursive: true, encoding: 'utf8' }).map(
        (file) => `${top}/${file.replaceAll('\\', '/')}`,
      ),
    )
    .filter((file) => /\.[jt]sx?$/.test(file))
  return Object.fromEntries(files.map((file) => [file, readFileSync(join(dir, file), 'utf8')]))
}

test.each(packages)('$folder imports only what is below it and declared', (owner) => {
  const files = Object.entries(sourcesOf(owner))
  expect(files).not.toEqual([])
  expect(Object.keys(BELOW)).toContain(owner.folder)
  expect(installedWith(owner.fields).filter((name) => goesUp(owner.folder, name))).toEqual([])
  expect(files.flatMap(([file, code]) => faultsIn(owner, file, code))).toEqual([])
})

test.each([
  ["import { createHost } from '@addons/host'", 'goes against the direction'],
  ["import type { BaseTool } from '@addons/tool'", 'goes against the direction'],
  ["const late = () => import('@addons/features/skills')", 'goes against the direction'],
  ["export * from '../../core/src/errors.js'", 'leaves its package'],
  ["import '@addons/core/src/errors.js'", 'is not an entry point'],
  ["import { z } from 'zod'", 'is not a dependency'],
])('in the plugin package, %s %s', (code, fault) => {
  const plugin = packages.find(({ folder }) => folder === 'plugin')
  expect(faultsIn(plugin, 'src/planted.ts', code)).toEqual([expect.stringContaining(fault)])
})

/**
 * Each import within a package, as a step between two neighbours: the files or folders, side by
 * side in one folder, that hold its two ends. A folder's name ends in a slash.
 */
function stepsIn(sources: Record<string, string>) {
  const partsOf = (file: string) => file.replace(/\.[jt]sx?$/, '').split(/(?<=\/)/)
  return Object.entries(sources).flatMap(([file, code]) =>
    importsOf(code)
      .filter((specifier) => specifier.startsWith('.'))
      .map((specifier) => {
        const [here, there] = [file, posix.join(posix.dirname(file), specifier)].map(partsOf)
        const depth = here.findIndex((part, index) => part !== there[index]) + 1
        const [from, to] = [here, there].map((parts) => parts.slice(0, depth).join(''))
        return { from, to, shown: `${file} imports ${specifier}` }
      }),
  )
}

/** For each folder that its own imports lead back to, the imports of a shortest way round. */
function cyclesIn(sources: Record<string, string>): Record<string, string[]> {
  const steps = stepsIn(sources)
  const folders = new Set(steps.map(({ from }) => from).filter((from) => from.endsWith('/')))
  return Object.fromEntries(
    [...folders].flatMap((folder) => {
      const ways = new Map<string, string[]>([[folder, []]])
      for (const [place, way] of ways) {
        for (const { to, shown } of steps.filter(({ from }) => from === place)) {
          if (to === folder) return [[folder, [...way, shown]]]
          if (!ways.has(to)) ways.set(to, [...way, shown])
        }
      }
      return []
    }),
  )
}

test.each(packages)("in $folder, no folder's imports lead back to it", (owner) => {
  expect(cyclesIn(sourcesOf(owner))).toEqual({})
})

test.each([
  ['two folders', { 'a/x.ts': "import '../b/x.js'", 'b/y.ts': "import '../a/y.js'" }, 'a/ b/'],
  [
    'three folders, by a type, an import() and a re-export',
    {
      'a/x.ts': "import type { B } from '../b/x.js'",
      'b/x.ts': "const late = () => import('../c/x.js')",
      'c/x.tsx': "export * from '../a/x.js'",
    },
    'a/ b/ c/',
  ],
  [
    'a folder and a file above it',
    { 'a/x.ts': "type T = import('../top.js').T", 'top.ts': "import './a/y.js'" },
    'a/',
  ],
  [
    'a folder and a file above it, through another file',
    {
      'a/x.ts': "import '../one.js'",
      'one.ts': "import './two.js'",
      'two.ts': "import './a/y.js'",
    },
    'a/',
  ],
  [
    'two folders within a folder',
    { 'p/a/x.ts': "import '../b/deep/x.js'", 'p/b/x.ts': "import '../a/x.js'" },
    'p/a/ p/b/',
  ],
  [
    'nothing, where a folder uses a file that knows nothing of it',
    { 'a/x.ts': "import '../util.js'", 'a.ts': "import './a/x.js'", 'util.ts': '' },
    '',
  ],
])('a planted cycle is found among %s', (_, sources, folders) => {
  expect(Object.keys(cyclesIn(sources)).join(' ')).toBe(folders)
})

/** The host's lower folders, lowest first. None knows of installing, tenants or the host's options. */
const HOST_BASE = 'storage state dependencies sources bundle pack catalog registry replication'
  .split(' ')
  .map((folder) => `src/${folder}/`)
const HOST_TOP = /^src\/(install|artifacts|backends|supervisor|tenant|upkeep|host|options)\/?$/

function upwardIn(sources: Record<string, string>): string[] {
  return stepsIn(sources)
    .filter(({ from }) => HOST_BASE.includes(from))
    .filter(({ from, to }) => HOST_BASE.indexOf(to) > HOST_BASE.indexOf(from) || HOST_TOP.test(to))
    .map(({ shown }) => shown)
}

test("the host's lower folders import nothing above them", () => {
  expect(upwardIn(sourcesOf(packages.find(({ folder }) => folder === 'host')))).toEqual([])
  for (const planted of ['../options.js', '../tenant/tenant.js', '../catalog/read.js']) {
    expect(upwardIn({ 'src/sources/planted.ts': `import '${planted}'` })).toHaveLength(1)
  }
})
