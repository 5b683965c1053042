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
import { bytesOf, stampOf } from './cache.js'
import { isPath, within } from './paths.js'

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

/**
 * Finds and reads an add-on's own files for esbuild, and records what it saw. esbuild's own
 * resolver would obey a package.json above the folder, and not say which paths it tried.
 */
export class Sources {
  /** The files that the entry files lead to. */
  readonly files = new Map<string, { text: string; loader: Language }>()
  readonly stamps: Record<string, string | null> = Object.create(null)
  /** Each import, `import()` and `require` that names a package or an own file. */
  readonly references: (OnResolveArgs & { from: string; file?: string })[] = []
  readonly #bytes = new Map<string, Buffer | undefined>()

  /** `root` is the folder's real path. */
  constructor(readonly root: string) {}

  readonly plugin: Plugin = {
    name: 'addon',
    setup: (build) => {
      build.onResolve({ filter: /^/ }, (args) => this.#resolve(args, build))
      build.onLoad({ filter: /^/ }, ({ path }) => this.#load(path))
    },
  }

  /** Reads a file once, so that its stamp is of the very bytes that were compiled. */
  read(file: string): Buffer | undefined {
    if (!this.#bytes.has(file)) {
      this.#bytes.set(file, bytesOf(join(this.root, file)))
      this.stamps[file] = stampOf(this.#bytes.get(file))
    }
    return this.#bytes.get(file)
  }

  async #resolve(args: OnResolveArgs, build: PluginBuild): Promise<OnResolveResult | undefined> {
    if (args.pluginData === 'esbuild') return undefined
    const from = within(this.root, resolve(this.root, args.importer)) ?? ENTRY
    const target = await this.#target(args, build)
    if (target === undefined) {
      this.references.push({ ...args, from })
      return { external: true }
    }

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
    this.references.push({ ...args, from, file })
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

  #load(path: string): OnLoadResult {
    const file = within(this.root, path)
    const loader = LANGUAGES.get(extname(path))
    // esbuild expands a pattern such as import(`./${name}`) itself, to whatever files match.
    if (file === undefined || !loader || !this.#isOwn(path)) return { contents: '' }
    let text: string
    try {
      text = new TextDecoder('utf-8', { fatal: true }).decode(this.read(file))
    } catch {
      return { errors: [{ text: `${file} is not saved as UTF-8`, detail: 'Save it as UTF-8.' }] }
    }
    this.files.set(file, { text, loader })
    return { contents: text, loader, resolveDir: dirname(path) }
  }
}
