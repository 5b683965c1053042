/** Rises whenever compiled code, or what it expects of `Runtime`, changes. */
export const BUNDLE_FORMAT = 1

/** A module that the bundle leaves out: a built-in, a host module or an npm package. */
export interface External {
  specifier: string
  attributes?: Record<string, string>
  /** Whether it is asked for with `require`, which cannot wait for it. */
  required?: boolean
}

/** An add-on's own files as one function body. Paths are relative to its folder, with `/`. */
export interface Bundle {
  code: string
  /** The source map as JSON, decoded only when a stack is asked for. */
  map: Buffer
  inputs: string[]
  externals: External[]
  /** The externals that the entry files need, as indexes. */
  eager: number[]
  /** The same for each file that is reached by `import()`. */
  lazy: [file: string, externals: number[]][]
  declaresZod: boolean
  /** What each path that the build looked at held; absent if that does not settle the result. */
  stamps?: [file: string, stamp: string | null][]
}

/** What differs from file to file inside one bundle. */
export type Local = 'meta' | 'dirname' | 'filename' | 'import' | 'require'

/** Copies what one import statement names into its variables. `take()` gives the namespace. */
export type Binder = (take: (name?: string) => unknown) => void

/** What compiled code calls, as `__addon`. */
export interface Runtime {
  local(file: string, what: Local): unknown
  /** Loads an external and binds it. */
  bind(external: number, binder: Binder): Promise<void>
  /** The same, but not until `prepare` asks for it. */
  defer(external: number, binder: Binder): void
  /** Loads the externals of a file that is about to be imported. */
  prepare(file: string): Promise<void>
  /** Makes the function behind an `import()` of a path pattern. */
  pattern(importer: string, matches: Record<string, () => unknown>): (path: string) => unknown
  /** Hands over the entry files' namespaces. */
  done(namespaces: object[]): void
}
