/** Rises whenever compiled code, or what it expects of `Program`, changes. */
export const BUNDLE_FORMAT = 3

/** An `import` or `export … from` statement. */
export interface Import {
  specifier: string
  /** Where the author wrote it, as `line:column`. */
  at: string
  /** The exports that it asks for by name, and where. */
  names: [name: string, at: string][]
  /** Whether it is `export *`. */
  star: boolean
  /** Whether it has attributes. The only one that Node knows is `type: 'json'`. */
  isJson: boolean
}

/** One of an add-on's own files. Paths are relative to its folder, with `/`. */
export interface CompiledFile {
  path: string
  isEsm: boolean
  /** A function expression, whose first line only opens it. */
  code: string
  /** The JSON of the source map of the lines after that. */
  map: string
  imports: Import[]
  /** The own file that each of its specifiers means. */
  links: Record<string, string>
}

/** An add-on's own files, each compiled to a function. */
export interface Bundle {
  files: CompiledFile[]
  /** The paths of the files that were asked for. */
  entries: string[]
  /** The packages that a `require`, which cannot wait for them, may come to need. */
  required: string[]
  /** What each path that the build looked at held. */
  stamps: Record<string, string | null>
}
