import { writeFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { dirname, resolve } from 'node:path'
import { build, type Metafile, type OutputFile } from 'esbuild'
import { rollup } from 'rollup'
import { groups, MAIN, outputOf } from './groups.js'
import { licensesOf } from './licenses.js'
import { link } from './link.js'

const COMMON = { bundle: true, platform: 'node', target: 'node20', outdir: 'dist' } as const

/**
 * Node takes longer to find and compile our modules than to run them. So the command is bundled into
 * a few scripts, which `start.cjs` runs from V8's code cache.
 */
export async function buildCommand(): Promise<void> {
  const { metafile, outputFiles } = await build({
    ...COMMON,
    entryPoints: [MAIN],
    format: 'esm',
    splitting: true,
    conditions: ['@addons/source'],
    mainFields: ['module', 'main'],
    plugins: [link],
    minifyWhitespace: true,
    lineLimit: 200,
    legalComments: 'none',
    metafile: true,
    write: false,
  })
  const entry = await writeChunks(outputFiles, metafile)
  await build({
    ...COMMON,
    entryPoints: ['build/start.js'],
    outExtension: { '.js': '.cjs' },
    define: { ENTRY: JSON.stringify(`./${entry.replace(/\.js$/, '')}`) },
  })
  // Under a name like LICENSE, it would stop pnpm from packing our own licence.
  writeFileSync('dist/NOTICES.txt', licensesOf(Object.keys(metafile.inputs)))
}

/** Joins esbuild's many small files into chunks, and gives the name of the first. */
async function writeChunks(files: OutputFile[], metafile: Metafile): Promise<string> {
  const texts = new Map(files.map(({ path, text }) => [path, text]))
  const chunkOf = groups(metafile)
  const bundle = await rollup({
    input: resolve(outputOf(MAIN, metafile)),
    onwarn({ code, message }) {
      // AMD is taken to mean a browser. Other warnings matter: chunks in a cycle would never load.
      if (code !== 'MISSING_NODE_BUILTINS') throw new Error(message)
    },
    external: (id) => isBuiltin(id) || id.startsWith('@addons/'),
    treeshake: false,
    preserveEntrySignatures: false,
    plugins: [
      {
        name: 'files',
        resolveId: (id, importer) => resolve(dirname(importer ?? id), id),
        load: (id) => texts.get(id),
        renderDynamicImport: () => ({ left: '__chunks.load(', right: ')' }),
      },
    ],
  })
  const { output } = await bundle.write({
    dir: 'dist',
    format: 'amd',
    amd: { define: 'return define' },
    banner: '(function (define, require, __chunks) {',
    footer: '})',
    entryFileNames: '[name]-[hash].js',
    manualChunks: (file) => chunkOf.get(file),
    exports: 'named',
    interop: (id) => (id && isBuiltin(id) ? 'default' : 'esModule'),
    esModule: false,
    indent: false,
    hoistTransitiveImports: false,
    minifyInternalExports: false,
    generatedCode: { preset: 'es2015', symbols: false },
  })
  return output[0].fileName
}
