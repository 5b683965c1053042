import { readFileSync } from 'node:fs'
import { defineConfig } from 'tsup'

interface Package {
  exports?: Record<string, string | Record<string, string>>
}

// Every package builds from this one file; its `exports` say what the entry points are.
const { exports = {} }: Package = JSON.parse(readFileSync('package.json', 'utf8'))
const entry: Record<string, string> = {}
for (const target of Object.values(exports)) {
  const source = typeof target === 'string' ? undefined : target['@addons/source']
  if (source) entry[source.replace(/^\.\/src\/|\.ts$/g, '')] = source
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
