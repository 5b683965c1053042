/** Rises whenever compiled code, or what it expects of `Program`, changes. */
export const BUNDLE_FORMAT = 2

/** An `import` or `export … from` statement. */
export interface Import {
  specifier: string
  /** Where the author wrote it, as `line:column`. */
  at: string
  /** The exports that it asks for by name, and where. */
  names: [name: string, at: string][]
  /** Whether it is `export *`. */
  star: boolean
  attributes?: Record<string, string> | undefined
}

/** One of an add-on's own files. Paths are relative to its folder, with `/`. */
export interface CompiledFile {
  path: string
  isEsm: boolean
  imports: Import[]
  /** The own file that each of its specifiers means. */
  links: Record<string, string>
}

/** An add-on's own files, each compiled to a function. */
export interface Bundle {
  /** A function body that returns a function for each of `files`. */
  code: string
  /** The JSON of its `Section`s, decoded only when a stack is asked for. */
  map: Buffer
  files: CompiledFile[]
  /** The paths of the files that were asked for. */
  entries: string[]
  /** The packages that a `require`, which cannot wait for them, may come to need. */
  required: string[]
  declaresZod: boolean
  /** What each path that the build looked at held. */
  stamps: [file: string, stamp: string | null][]
}

/** The source map of one file, and how many lines of the bundle come before its code. */
export type Section = [offset: number, path: string, map: string]
