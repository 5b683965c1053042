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

/** What is wrong with the imports of `file`, a path in a package. Imports of types count too. */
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
  return ts.preProcessFile(code, true, true).importedFiles.flatMap(({ fileName }) => {
    const fault = faultOf(fileName)
    return fault ? [`${file}: ${fileName} ${fault}`] : []
  })
}

test.each(packages)('$folder imports only what is below it and declared', (owner) => {
  const files = readdirSync(owner.dir)
    .filter((top) => ['src', 'bin', 'web'].includes(top))
    .flatMap((top) =>
      readdirSync(join(owner.dir, top), { recursive: true, encoding: 'utf8' }).map(
        (file) => `${top}/${file.replaceAll('\\', '/')}`,
      ),
    )
    .filter((file) => /\.[jt]sx?$/.test(file))
  expect(files).not.toEqual([])
  expect(Object.keys(BELOW)).toContain(owner.folder)
  expect(installedWith(owner.fields).filter((name) => goesUp(owner.folder, name))).toEqual([])
  const read = (file: string) => readFileSync(join(owner.dir, file), 'utf8')
  expect(files.flatMap((file) => faultsIn(owner, file, read(file)))).toEqual([])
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
