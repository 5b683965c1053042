import { createRequire, isBuiltin } from 'node:module'
import { dirname, posix } from 'node:path'
import { pathToFileURL } from 'node:url'
import { AddonError, SUPPLIED_IMPORT } from '@addons/core/internal'
import { type BuildFailure, build, type Plugin } from 'esbuild'
import type { Files } from './folder.js'

/** What the add-on's own paths begin with in a source map. */
export const OWN = 'own-file'

/** With no dots, it cannot lead out of its package. */
const PLAIN_NAME = /^@?[\w-]+(\/[\w-]+)*$/
const ENDINGS = ['', '.ts', '.js', '.json', '/index.ts', '/index.js']
const REQUIRE = `import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);`

/** One test file and all that it imports, as JavaScript. It reads nothing but `files`. */
export async function bundleTest(path: string, files: Files): Promise<Buffer> {
  const { outputFiles } = await build({
    entryPoints: [`./${path}`],
    write: false,
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: `node${process.versions.node}`,
    keepNames: true,
    banner: { js: REQUIRE },
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: true } },
    sourcemap: 'inline',
    logLevel: 'silent',
    plugins: [ownFiles(files)],
  }).catch((failure: BuildFailure) => {
    if (!failure.errors?.length) throw failure
    const lines = failure.errors.slice(0, 5).map(({ text, location }) => {
      const file = location?.file.replace(`${OWN}:`, '')
      return location
        ? `${file}:${location.line}: ${text}\n  ${location.lineText.slice(0, 160)}`
        : text
    })
    throw new AddonError('E_COMPILE_FAILED', lines.join('\n'), {
      hint: 'Correct the source at that place.',
    })
  })
  return Buffer.from(outputFiles[0]?.text ?? '')
}

function ownFiles(files: Files): Plugin {
  const resolveDir = dirname(createRequire(import.meta.url).resolve('@addons/host/package.json'))
  return {
    name: OWN,
    setup(bundler): void {
      bundler.onResolve({ filter: /.*/ }, async ({ path, importer, kind, pluginData }) => {
        if (pluginData === SUPPLIED_IMPORT.source) return undefined
        if (isBuiltin(path)) return { path, external: true }
        if (SUPPLIED_IMPORT.test(path) && PLAIN_NAME.test(path)) {
          const found = await bundler.resolve(path, {
            kind,
            resolveDir,
            pluginData: SUPPLIED_IMPORT.source,
          })
          if (found.errors.length > 0) return { errors: [{ text: `There is no module "${path}"` }] }
          const place = kind === 'require-call' ? found.path : pathToFileURL(found.path).href
          return { path: place, external: true }
        }
        const named = posix.join(posix.dirname(importer), path)
        const names = [...ENDINGS.map((end) => named + end), named.replace(/\.([cm]?)js$/, '.$1ts')]
        const file = path.startsWith('.') && names.find((name) => files.has(name))
        if (file) return { path: file, namespace: OWN }
        return { errors: [{ text: `"${path}" is not one of the add-on's own files` }] }
      })
      bundler.onLoad({ filter: /.*/ }, ({ path, namespace }) => {
        const bytes = namespace === OWN ? files.get(path) : undefined
        if (!bytes) return { errors: [{ text: "Only the add-on's own files can be imported" }] }
        // esbuild would read the file that such a comment names.
        const contents = new TextDecoder()
          .decode(bytes)
          .replace(/(\/[/*])[#@](?= sourceMappingURL=)/g, '$1 ')
        return { contents, loader: /\.json$/.test(path) ? 'json' : /ts$/.test(path) ? 'ts' : 'js' }
      })
    },
  }
}
