import { writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import { type BuildOptions, build } from 'esbuild'
import { licensesOf } from './licenses.js'
import { outside, packagesOf } from './outside.js'

const COMMON = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
} satisfies BuildOptions

const COMMAND = {
  ...COMMON,
  entryPoints: { addons: 'src/bin.ts' },
  entryNames: '[name]-[hash]',
  conditions: ['@addons/source'],
  mainFields: ['module', 'main'],
  supported: { 'dynamic-import': false },
  banner: { js: '(function (require, __filename) {' },
  footer: { js: '})' },
  minifyWhitespace: true,
  lineLimit: 200,
  legalComments: 'none',
  metafile: true,
  write: false,
} satisfies BuildOptions

/**
 * Node takes longer to find and compile our modules than to run them. So the command is one script,
 * whose modules run when they are first imported, and `start.cjs` keeps its compiled code.
 */
export async function buildCommand(): Promise<void> {
  const survey = await build({ ...COMMAND, plugins: [outside()] })
  const [unfetched] = packagesOf(survey.metafile, 'src/bin.ts')
  if (unfetched) throw new Error(`Every command would need "${unfetched}". Import it late.`)
  const { metafile, outputFiles } = await build({ ...COMMAND, plugins: [outside(survey.metafile)] })
  const [[file, { inputs }]] = Object.entries(metafile.outputs)
  writeFileSync(file, toAscii(outputFiles[0].text))
  const define = { BUNDLE: JSON.stringify(basename(file)) }
  await build({ ...COMMON, entryPoints: ['src/bundled/start.ts'], define })
  writeFileSync('dist/LICENSES.txt', licensesOf(Object.keys(inputs)))
}

/** ASCII is read without decoding. esbuild escapes all but regular expressions. */
function toAscii(code: string): string {
  const hex = (unit: string): string => unit.charCodeAt(0).toString(16).padStart(4, '0')
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${hex(unit)}`)
}
