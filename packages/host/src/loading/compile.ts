import { realpathSync } from 'node:fs'
import { join } from 'node:path'
import { AddonError } from '@addons/core'
import type { BuildFailure, Message } from 'esbuild'
import type { Bundle, CompiledFile } from './bundle.js'
import { importEsbuild } from './esbuild.js'
import { shownFolder } from './paths.js'
import { ENTRY, Sources } from './sources.js'
import { TSCONFIG, toFunction } from './transform.js'

const MOST_ERRORS = 5
const WIDEST_LINE = 160

/**
 * Compiles `entries` and the own files that they import, taking from `earlier` those that have not
 * changed. Nothing in the result names `dir`.
 */
export async function compile(
  id: string,
  dir: string,
  entries: string[],
  earlier?: Bundle,
): Promise<Bundle> {
  const sources = new Sources(realRoot(id, dir))
  const { references, stamps } = sources
  const files = await compileAll(entries, sources, earlier).catch((failure: BuildFailure) => {
    throw failure.errors?.length ? compileError(id, shownFolder(id, dir), failure.errors) : failure
  })
  const packages = references.filter(({ file, kind }) => !file && kind !== 'dynamic-import')
  const requires = references.some(({ kind }) => kind === 'require-call')
  return {
    files,
    entries: entries.map((file) => linksOf(sources, ENTRY)[`./${file}`] as string),
    required: requires ? packages.map(({ path }) => path) : [],
    stamps,
  }
}

async function compileAll(
  entries: string[],
  sources: Sources,
  earlier?: Bundle,
): Promise<CompiledFile[]> {
  const { build } = await importEsbuild()
  const contents = entries.map((file) => `import ${JSON.stringify(`./${file}`)}`).join('\n')
  // Its output is not used. It finds the files, and checks what they import from each other.
  const { metafile } = await build({
    stdin: { contents, resolveDir: sources.root },
    absWorkingDir: sources.root,
    write: false,
    metafile: true,
    bundle: true,
    format: 'esm',
    platform: 'node',
    tsconfigRaw: TSCONFIG,
    logLevel: 'silent',
    plugins: [sources.plugin],
  })
  return Promise.all(
    [...sources.files].map(async ([path, { text, loader }]) => {
      const format = (loader !== 'json' && metafile.inputs[path]?.format) || 'cjs'
      const isSame = earlier?.stamps[path] === sources.stamps[path]
      const compiled =
        (isSame && earlier?.files.find((file) => file.path === path)) ||
        (await toFunction(text, { loader, format, sourcefile: path }))
      return { ...compiled, path, links: linksOf(sources, path) }
    }),
  )
}

function linksOf({ references }: Sources, importer: string): Record<string, string> {
  const links = references.filter(({ from, file }) => from === importer && file)
  return Object.fromEntries(links.map(({ path, file }) => [path, file as string]))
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
