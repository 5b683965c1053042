import { realpathSync } from 'node:fs'
import { join } from 'node:path'
import { AddonError } from '@addons/core'
import type { BuildFailure, Message } from 'esbuild'
import type { Bundle } from './bundle.js'
import { importEsbuild } from './esbuild.js'
import { declaresZod } from './modules.js'
import { shownFolder } from './paths.js'
import { MARKERS, type Output, rewrite, TARGET } from './rewrite.js'
import { ENTRY, Sources } from './sources.js'

const MOST_ERRORS = 5
const WIDEST_LINE = 160

/** Bundles `files` and the own files that they import. Nothing in the result names `dir`. */
export async function compile(id: string, dir: string, files: string[]): Promise<Bundle> {
  const sources = new Sources(realRoot(id, dir))
  const output = await bundle(files, sources).catch((failure: BuildFailure) => {
    throw failure.errors?.length ? compileError(id, shownFolder(id, dir), failure.errors) : failure
  })
  const inputs = [...sources.texts.keys()].sort()
  const usesPatterns = output.code.includes('= __glob(')
  // A file that `require` finds by a pattern cannot wait for its packages.
  const eager = sources.externalsOf(output.code.includes('var globRequire') ? inputs : [ENTRY])
  const { code, map } = await rewrite(output, sources, new Set(eager))
  return {
    code,
    map: Buffer.from(map),
    inputs,
    externals: sources.externals,
    eager,
    lazy: [...(usesPatterns ? inputs : sources.imported)].map((file) => [
      file,
      sources.externalsOf([file]),
    ]),
    declaresZod: declaresZod(sources.read('package.json')),
    // Any new file may match a pattern.
    stamps: usesPatterns ? undefined : [...sources.stamps],
  }
}

function realRoot(id: string, dir: string): string {
  try {
    return realpathSync.native(dir)
  } catch (cause) {
    throw new AddonError('E_LOAD_FAILED', `The folder of "${id}" cannot be read: ${dir}`, {
      hint: 'Put the folder back, or install the add-on again.',
      addon: id,
      cause,
    })
  }
}

async function bundle(files: string[], sources: Sources): Promise<Output> {
  const entry = files.map((file, i) => `import * as entry${i} from ${JSON.stringify(`./${file}`)}`)
  entry.push(`__addon.done([${files.map((_, i) => `entry${i}`)}])`)
  const { build } = await importEsbuild()
  const { outputFiles } = await build({
    stdin: { contents: entry.join('\n'), resolveDir: sources.root },
    absWorkingDir: sources.root,
    outfile: 'bundle.js',
    write: false,
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: TARGET,
    keepNames: true,
    define: MARKERS,
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: true } },
    sourcemap: 'external',
    sourcesContent: false,
    legalComments: 'none',
    logLevel: 'silent',
    plugins: [sources.plugin],
  })
  const text = (ending: string): string =>
    outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? ''
  return { code: text('.js'), map: text('.map') }
}

function compileError(id: string, dir: string, errors: Message[]): AddonError {
  const inEntry = errors.find(({ location }) => location?.file === ENTRY)
  const detail = (inEntry ?? errors[0])?.detail
  const hint = typeof detail === 'string' ? detail : 'Correct the source at that place.'
  if (inEntry) {
    const message = `The entrypoint of "${id}" cannot be loaded. ${inEntry.text}`
    return new AddonError('E_ENTRYPOINT_INVALID', message, { hint, addon: id })
  }
  const lines = errors.slice(0, MOST_ERRORS).map((error) => describe(dir, error))
  if (errors.length > MOST_ERRORS) lines.push(`and ${errors.length - MOST_ERRORS} more`)
  const message = `"${id}" does not compile: ${lines.join('\n')}`
  return new AddonError('E_COMPILE_FAILED', message, { hint, addon: id })
}

function describe(dir: string, { text, location }: Message): string {
  if (!location) return text
  // esbuild counts bytes; editors count characters.
  const column = Buffer.from(location.lineText).toString('utf8', 0, location.column).length
  const from = Math.max(0, column - WIDEST_LINE / 2)
  const source = location.lineText.slice(from, from + WIDEST_LINE).replaceAll('\t', ' ')
  const place = `${join(dir, location.file)}:${location.line}:${column + 1}`
  return `${place}: ${text}\n  ${source}\n  ${' '.repeat(column - from)}^`
}
