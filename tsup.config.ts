import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { isAbsolute, join, resolve } from 'node:path'
import { type OutputPlugin, rollup } from 'rollup'
import { defineConfig } from 'tsup'

interface Package {
  name: string
  exports?: Record<string, string | Record<string, string>>
}

// Every package builds from this one file; its `exports` say what the entry points are.
const { name, exports = {} }: Package = JSON.parse(readFileSync('package.json', 'utf8'))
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
    .map((folder) => parent + folder + rest)
    .filter(existsSync)
}

/** Whoever imports any part of these has loaded this entry, so nothing is gained by cutting it up. */
const LOADED_WHOLE: Record<string, string> = {
  '@addons/core': 'internal.js',
  '@addons/plugin': 'index.js',
}

/** An entry that only re-exports repeats the imports of its chunks, which apps' bundlers warn about. */
const withoutBareImports: OutputPlugin = {
  name: 'without-bare-imports',
  renderChunk: (code, { moduleIds }) =>
    moduleIds.length === 0 ? code.replace(/^import '.*';\n/gm, '') : null,
}

/**
 * Node pays for every file it imports, and esbuild makes one for each set of importers, even of code
 * that is loaded before any of them can run. Rollup joins those, and drops imports that bind nothing.
 */
async function regroup(dir: string, entries: string[], written: string[]): Promise<void> {
  const bundle = await rollup({
    input: Object.fromEntries(entries.map((key) => [key, join(dir, `${key}.js`)])),
    external: (id) => !id.startsWith('.') && !isAbsolute(id),
    treeshake: { moduleSideEffects: false },
  })
  const whole = LOADED_WHOLE[name]
  const { output } = await bundle.write({
    dir,
    chunkFileNames: 'chunk-[hash].js',
    plugins: [withoutBareImports],
    hoistTransitiveImports: false,
    minifyInternalExports: false,
    generatedCode: 'es2015',
    manualChunks: whole ? { main: [join(dir, whole)] } : undefined,
  })
  const kept = new Set(output.map(({ fileName }) => resolve(dir, fileName)))
  for (const file of written) if (!kept.has(resolve(file))) rmSync(file)
}

export default defineConfig({
  entry,
  format: 'esm',
  target: 'node20',
  splitting: true,
  clean: true,
  silent: true,
  removeNodeProtocol: false,
  plugins: [
    {
      name: 'regroup',
      buildEnd({ writtenFiles }) {
        const written = writtenFiles.map((file) => file.name)
        return regroup(this.options.outDir, Object.keys(this.options.entry), written)
      },
    },
  ],
})
