import { readFile } from 'node:fs/promises'
import { createRequire, isBuiltin } from 'node:module'
import { dirname, extname, join } from 'node:path'
import { isRecord, SUPPLIED_IMPORT } from '@addons/core/internal'
import type { Manifest } from '@addons/core/manifest'
import { within } from '@addons/host/internal'
import type { OnLoadResult, OnResolveArgs, OnResolveResult, Plugin, PluginBuild } from 'esbuild'
import { readFields } from './files.js'
import { ADDON_FOLDER, PACKAGES_FOLDER } from './layout.js'
import { isNative, type Package, Packages } from './packages.js'

/** The bundle's function that gives the `import.meta` of a file in the package. */
export const LOCATE = '__exportLocate'

/** As the host compiles an add-on, whatever tsconfig.json lies near it. */
export const COMPILING = {
  target: 'node20',
  logLevel: 'silent',
  tsconfigRaw: { compilerOptions: { useDefineForClassFields: true } },
} as const

const META = '__exportMeta'
const PLACES = { 'import.meta': META, __dirname: `${META}.dirname`, __filename: `${META}.filename` }
const OTHER_KINDS = /^@addons\/(?!plugin\/)[^/]+\/kind$/
const NATIVE = 'is a native module, which runs on one system only'

/** Decides for esbuild what may go into an export, and where each file will believe that it is. */
export class Sources {
  /** The folders of packages that read files beside themselves, by their place in the export. */
  readonly copied = new Map<string, string>()
  readonly #manifest: Manifest
  readonly #root: string
  readonly #files: ReadonlySet<string>
  readonly #packages = new Packages()
  readonly #native = new Map<Package, Promise<boolean>>()
  readonly #ours = createRequire(import.meta.url)

  constructor(manifest: Manifest, root: string, files: readonly string[]) {
    this.#manifest = manifest
    this.#root = root
    this.#files = new Set(files)
  }

  readonly plugin: Plugin = {
    name: 'export',
    setup: (build) => {
      build.onResolve({ filter: SUPPLIED_IMPORT }, (args) => this.#resolve(args, build))
      build.onResolve({ filter: /^undici$/ }, (args) => this.#withoutProxies(args))
      build.onLoad({ filter: /^/, namespace: 'file' }, ({ path }) => this.#load(path, build))
      build.onResolve({ filter: /^(\.\.[\\/]|\/)/ }, (args) => this.#confine(args))
    },
  }

  /** A file's path in the add-on, unless it is a package's. */
  #ownPath(file: string): string | undefined {
    const path = within(this.#root, file)
    return path?.split('/').includes('node_modules') ? undefined : path
  }

  #confine({ path, resolveDir }: OnResolveArgs): OnResolveResult | undefined {
    if (this.#ownPath(resolveDir) === undefined) return undefined
    if (path[0] !== '/' && within(this.#root, join(resolveDir, path)) !== undefined) return
    return refusal(`"${path}" is outside the add-on's folder`)
  }

  /** The host needs this large library only to download, which an export never does. */
  async #withoutProxies({ importer }: OnResolveArgs): Promise<OnResolveResult | undefined> {
    const isHost = (await this.#packages.of(importer))?.name === '@addons/host'
    return isHost ? { external: true } : undefined
  }

  /** Gives the host's copy of what the host supplies. */
  async #resolve(args: OnResolveArgs, build: PluginBuild): Promise<OnResolveResult | undefined> {
    const { path, kind, resolveDir, pluginData } = args
    if (pluginData === META) return undefined
    // The host loads these for other types of add-on, and they would bring in LlamaIndex.
    if (kind === 'dynamic-import' && OTHER_KINDS.test(path)) return { external: true }
    const isOwn = this.#ownPath(resolveDir) !== undefined
    const isOurs = !isOwn && (await this.#packages.of(args.importer))?.name.startsWith('@addons/')
    if (isOurs) return undefined
    const prefersNear = isOwn
      ? /^zod\b/.test(path) && (await this.#declaresZod())
      : !path.startsWith('@addons/')
    const holder = /^@addons\/(mcp|features)\//.test(path) ? '@addons/mcp' : '@addons/host'
    const supplier = dirname(this.#ours.resolve(`${holder}/package.json`))
    for (const from of prefersNear ? [resolveDir, supplier] : [supplier, resolveDir]) {
      const found = await build.resolve(path, { kind, resolveDir: from, pluginData: META })
      if (found.errors.length === 0) return { path: found.path }
    }
    return undefined
  }

  async #declaresZod(): Promise<boolean> {
    if (this.#manifest.external_dependencies?.some(({ name }) => name === 'zod')) return true
    if (!this.#files.has('package.json')) return false
    const { dependencies } = await readFields(join(this.#root, 'package.json'))
    return isRecord(dependencies) && 'zod' in dependencies
  }

  async #load(file: string, build: PluginBuild): Promise<OnLoadResult | undefined> {
    const path = this.#ownPath(file)
    if (path !== undefined) {
      if (!this.#files.has(path)) return refusal(`${path} is left out of the add-on's files`)
      if (path.endsWith('.node')) return refusal(`${path} ${NATIVE}`)
      return located(file, `${ADDON_FOLDER}/${path}`, build, unbundledRequire)
    }
    const owner = await this.#packages.of(file)
    if (!owner || owner.name.startsWith('@addons/')) return undefined
    if (!this.#native.has(owner)) this.#native.set(owner, isNative(owner))
    if (await this.#native.get(owner)) return refusal(`The package "${owner.name}" ${NATIVE}`)
    const place = `${PACKAGES_FOLDER}/${`${owner.name}@${owner.fields.version}`.replace(/[\\/]/g, '+')}`
    const result = await located(file, `${place}/${within(owner.dir, file)}`, build)
    if (result) this.copied.set(place, owner.dir)
    return result
  }
}

/** The file's code with `place` as its location, or undefined if it never asks where it is. */
async function located(
  file: string,
  place: string,
  { esbuild }: PluginBuild,
  faultIn?: (code: string) => string | undefined,
): Promise<OnLoadResult | undefined> {
  if (!/^\.[mc]?[jt]s$/.test(extname(file))) return undefined
  const text = await readFile(file, 'utf8')
  if (!/import\.meta|__dirname|__filename|\.node['"]/.test(text)) return undefined
  const loader = file.endsWith('ts') ? 'ts' : 'js'
  const { code } = await esbuild.transform(text, {
    ...COMPILING,
    loader,
    sourcefile: place,
    define: PLACES,
  })
  const fault = faultIn?.(code)
  if (fault) return refusal(`${place} ${fault}`)
  if (!code.includes(META)) return undefined
  const meta = `var ${META} = ${LOCATE}(${JSON.stringify(place)});`
  return { contents: meta + code.replace(/^#!.*/, ''), loader: 'js' }
}

/** A bundler does not follow a `require` that `createRequire` made, so its package would be missing. */
function unbundledRequire(code: string): string | undefined {
  if (!code.includes('createRequire')) return undefined
  const calls = code.matchAll(/(?:\brequire\w*(?:\.resolve)?|createRequire\([^)]*\))\("([^"]+)"\)/g)
  const name = Array.from(calls, (call) => call[1] as string).find(
    (name) => name.endsWith('.node') || !(name.startsWith('.') || isBuiltin(name)),
  )
  if (name?.endsWith('.node')) return `loads "${name}", which ${NATIVE}`
  return name && `loads "${name}" through createRequire, and only an import can be bundled`
}

function refusal(text: string): { errors: { text: string }[] } {
  return { errors: [{ text }] }
}
