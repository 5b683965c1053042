import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { defineConfig } from 'tsup'

interface Package {
  exports?: Record<string, string | Record<string, string>>
}

// Every package builds from this one file; its `exports` say what the entry points are.
const { exports = {} }: Package = JSON.parse(readFileSync('package.json', 'utf8'))
const entry: Record<string, string> = {}
for (const target of Object.values(exports)) {
  const source = typeof target === 'string' ? undefined : target['@addons/source']
  for (const file of source ? expand(source) : [])
    entry[file.replace(/^\.\/src\/|\.ts$/g, '')] = file
}

/** The files that a target names, where `*` stands for a folder. */
function expand(source: string): string[] {
  const [parent = '', rest] = source.split('*')
  if (rest === undefined) return [source]
  return readdirSync(parent)
    .map((name) => parent + name + rest)
    .filter(existsSync)
}

export default defineConfig({
  entry,
  format: 'esm',
  target: 'node20',
  splitting: true,
  clean: true,
  silent: true,
  removeNodeProtocol: false,
})
