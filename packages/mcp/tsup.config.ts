import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { type BuildOptions, build, type Plugin } from 'esbuild'
import { defineConfig, type Options } from 'tsup'
import shared from '../../tsup.config.js'

const OUTPUT = 'dist/stdio'
const BUNDLE = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  outdir: OUTPUT,
} satisfies BuildOptions

const { entry, ...options } = shared as Options
const { 'stdio/index': stdio, ...others } = entry as Record<string, string>

export default defineConfig({ ...options, entry: others, onSuccess: buildStdio })

/** The SDK is over a hundred modules. `./stdio` gets what it uses of them as one cached script. */
async function buildStdio(): Promise<void> {
  const sdk = { ...BUNDLE, entryPoints: ['src/stdio/sdk.ts'], metafile: true } as const
  const { metafile } = await build({
    ...sdk,
    format: 'cjs',
    mainFields: ['module', 'main'],
    entryNames: '[name]-[hash]',
    outExtension: { '.js': '.cjs' },
    minifyWhitespace: true,
    lineLimit: 200,
  })
  const [file] = Object.keys(metafile.outputs)
  const names = await build({ ...sdk, bundle: false, format: 'esm', write: false })
  const [{ exports }] = Object.values(names.metafile.outputs)
  await build({
    ...BUNDLE,
    entryPoints: [stdio],
    format: 'esm',
    external: ['@addons/*'],
    plugins: [sdkFrom(basename(file), exports)],
  })
  writeFileSync(join(OUTPUT, 'LICENSES.txt'), licensesOf(Object.keys(metafile.inputs)))
}

/** Answers imports of the SDK with these exports of the bundled file. */
function sdkFrom(file: string, names: string[]): Plugin {
  const contents = `import { requireCached } from './code-cache.js'
export const { ${names.join(', ')} } = requireCached(new URL('${file}', import.meta.url))`
  return {
    name: 'sdk',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^@modelcontextprotocol\// }, () => ({ path: 'sdk', namespace: 'sdk' }))
      onLoad({ filter: /^/, namespace: 'sdk' }, () => ({ contents, resolveDir: 'src/stdio' }))
    },
  }
}

/** The licence of each package that one of the files belongs to. */
function licensesOf(files: string[]): string {
  const folders = files.flatMap(
    (file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  )
  const notices = [...new Set(folders)].map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
    const license = readdirSync(folder).find((file) => /^licen[sc]e/i.test(file))
    if (!license) throw new Error(`${name} has no licence file`)
    return `${name} ${version}\n\n${readFileSync(join(folder, license), 'utf8')}`
  })
  return notices.join('\n\n')
}
