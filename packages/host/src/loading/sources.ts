import { realpathSync } from 'node:fs'
import { dirname, extname, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import type {
  Loader as Language,
  OnLoadResult,
  OnResolveArgs,
  OnResolveResult,
  Plugin,
  PluginBuild,
} from 'esbuild'
import type { External } from './bundle.js'
import { bytesOf, stampOf } from './cache.js'
import { isPath, within } from './paths.js'

/** Starts the specifier that stands for an entry of `externals` in esbuild's output. */
export const EXTERNAL = 'addon-external:'

/** esbuild's name for the generated module that imports the entry files. */
export const ENTRY = '<stdin>'

const LANGUAGES = new Map<string, Language>([
  ['.ts', 'ts'],
  ['.mts', 'ts'],
  ['.cts', 'ts'],
  ['.js', 'js'],
  ['.mjs', 'js'],
  ['.cjs', 'js'],
  ['.json', 'json'],
])

/** What one file imports before it can run. */
interface Needs {
  files: string[]
  externals: number[]
}

/**
 * Finds and reads an add-on's own files for esbuild, and records what it saw. esbuild's own
 * resolver would obey a package.json above the folder, and not say which paths it tried.
 */
export class Sources {
  readonly texts = new Map<string, string>()
  readonly stamps = new Map<string, string | null>()
  readonly externals: External[] = []
  /** Files that an `import()` names. */
  readonly imported = new Set<string>()
  readonly #needs = new Map<string, Needs>()
  readonly #bytes = new Map<string, Buffer | undefined>()

  /** `root` is the folder's real path. */
  constructor(readonly root: string) {}

  readonly plugin: Plugin = {
    name: 'addon',
    setup: (build) => {
      build.onResolve({ filter: /^/ }, (args) => this.#resolve(args, build))
      build.onLoad({ filter: /^/, namespace: 'gate' }, ({ path }) => gate(path))
      build.onLoad({ filter: /^/, namespace: 'file' }, ({ path }) => this.#load(path))
    },
  }

  /** Reads a file once, so that its stamp is of the very bytes that were compiled. */
  read(file: string): Buffer | undefined {
    if (!this.#bytes.has(file)) {
      this.#bytes.set(file, bytesOf(join(this.root, file)))
      this.stamps.set(file, stampOf(this.#bytes.get(file)))
    }
    return this.#bytes.get(file)
  }

  /** The externals that must be loaded before `files` run. The generated entry is `ENTRY`. */
  externalsOf(files: Iterable<string>): number[] {
    const reached = new Set(files)
    for (const file of reached) for (const next of this.#needsOf(file).files) reached.add(next)
    return [...reached].flatMap((file) => this.#needsOf(file).externals)
  }

  #needsOf(file: string): Needs {
    const needs = this.#needs.get(file) ?? { files: [], externals: [] }
    this.#needs.set(file, needs)
    return needs
  }

  async #resolve(args: OnResolveArgs, build: PluginBuild): Promise<OnResolveResult | undefined> {
    if (args.pluginData === 'esbuild') return undefined
    if (args.namespace === 'gate') return { path: join(this.root, args.importer) }
    const needs = this.#needsOf(within(this.root, resolve(this.root, args.importer)) ?? ENTRY)
    const target = await this.#target(args, build)
    if (target === undefined) return this.#external(args, needs)

    const file = this.#find(target)
    if (file === undefined) {
      const text = `"${args.path}" is outside the add-on's folder, so it is not part of the add-on`
      const hint = 'Move the file into the folder, or depend on it as an npm package.'
      return { errors: [{ text, detail: hint }] }
    }
    const isStatic = args.kind === 'import-statement'
    // As in Node, `import()` and `require` of these fail, or load native code, when they run.
    if (!isStatic && (file === null || file.endsWith('.node'))) return { external: true }
    if (file === null || !LANGUAGES.has(extname(file))) {
      const text = file ? `"${args.path}" is not code or JSON` : `There is no file "${args.path}"`
      const hint = file
        ? 'Read it instead, from new URL(path, import.meta.url).'
        : 'Check the path, its letter case, and that no ignore file leaves it out.'
      return { errors: [{ text, detail: hint }] }
    }
    if (args.kind === 'dynamic-import' && !file.endsWith('.json')) {
      this.imported.add(file)
      return { namespace: 'gate', path: file }
    }
    needs.files.push(file)
    return { path: join(this.root, file) }
  }

  /** The path that an import points at, or undefined for a package. */
  async #target(args: OnResolveArgs, build: PluginBuild): Promise<string | undefined> {
    const { path, resolveDir, kind } = args
    if (path.startsWith('file:')) return fileURLToPath(path)
    if (isPath(path)) return resolve(resolveDir, path)
    if (!path.startsWith('#') || !this.read('package.json')) return undefined
    const found = await build.resolve(path, { resolveDir, kind, pluginData: 'esbuild' })
    return found.path && this.#isOwn(found.path) ? found.path : undefined
  }

  #isOwn(path: string): boolean {
    return within(this.root, path)?.split('/').includes('node_modules') === false
  }

  /** The own file that `target` means: null if there is none, undefined if it is outside. */
  #find(target: string): string | null | undefined {
    if (within(this.root, target) === undefined) return undefined
    const endings = [...LANGUAGES.keys()]
    for (const candidate of [
      target,
      target.replace(/\.([mc]?)js$/, '.$1ts'),
      ...endings.map((ending) => target + ending),
      ...endings.map((ending) => join(target, `index${ending}`)),
    ]) {
      const file = within(this.root, candidate)
      if (file && this.read(file)) return within(this.root, realpathSync.native(candidate))
    }
    return null
  }

  #external({ path, kind, with: attributes }: OnResolveArgs, needs: Needs): OnResolveResult {
    if (kind !== 'import-statement' && kind !== 'require-call') return { external: true }
    const external: External = { specifier: path }
    if (kind === 'require-call') external.required = true
    if (Object.keys(attributes).length > 0) external.attributes = attributes
    const index = this.externals.push(external) - 1
    needs.externals.push(index)
    return { external: true, path: external.required ? path : EXTERNAL + index }
  }

  #load(path: string): OnLoadResult {
    const file = within(this.root, path)
    const loader = LANGUAGES.get(extname(path))
    // esbuild expands a pattern such as import(`./${name}`) itself, to whatever files match.
    if (file === undefined || !loader || !this.#isOwn(path)) {
      const message = `${file ?? 'A file outside the folder'} is not the add-on's own code`
      return { contents: `throw new Error(${JSON.stringify(message)})` }
    }
    let text: string
    try {
      text = new TextDecoder('utf-8', { fatal: true }).decode(this.read(file))
    } catch {
      return { errors: [{ text: `${file} is not saved as UTF-8`, detail: 'Save it as UTF-8.' }] }
    }
    this.texts.set(file, text)
    // The last such comment wins. A file's own map would hide which file the code came from.
    const unmapped = loader !== 'json' && text.includes('sourceMappingURL=')
    const contents = unmapped ? `${text}\n//# sourceMappingURL=none:` : text
    return { contents, loader, resolveDir: dirname(path) }
  }
}

/** A thenable module in front of a lazily imported file, which loads that file's packages first. */
function gate(file: string): OnLoadResult {
  const ready = `__addon.prepare(${JSON.stringify(file)})`
  return {
    contents: `export const then = (ok, fail) => ${ready}.then(() => import("file")).then(ok, fail)`,
  }
}
