import type { NetworkContext } from '../network.js'

/** A folder on this machine. */
export interface DirectorySource {
  /** Tells the kinds of source apart. */
  kind: 'directory'
  /** Its absolute path. */
  dir: string
}

/** A ZIP, or a gzipped tarball such as `npm pack` makes. `path` picks a folder inside it. */
export interface ZipSource {
  /** Tells the kinds of source apart. */
  kind: 'zip'
  /** An absolute path, or an http(s) URL. */
  location: string
  /** The add-on's folder in it. */
  path?: string
}

/** Any repository that git can clone. With `commit`, exactly that is fetched, whatever `ref` is now. */
export interface GitSource {
  /** Tells the kinds of source apart. */
  kind: 'git'
  /** The address that git is given. */
  url: string
  /** A branch, tag or commit. By default, the default branch. */
  ref?: string
  /** The add-on's folder in the repository. */
  path?: string
  /** A commit's whole id. */
  commit?: string
}

/** A repository on GitHub, fetched as an archive so that git is not needed. */
export interface GitHubSource {
  /** Tells the kinds of source apart. */
  kind: 'github'
  /** As `owner/name`. */
  repository: string
  /**
   * What followed `/tree/` in a URL, when only GitHub can tell where the ref ends and the path
   * begins. `ref` and `path` override its two parts. A fetched source has those in its place.
   */
  tree?: string
  /** A branch, tag or commit. By default, the default branch. */
  ref?: string
  /** The add-on's folder in the repository. */
  path?: string
  /** A commit's whole id, which goes before `ref`. */
  commit?: string
}

/** A package in the npm registry. With `version`, exactly that is fetched. */
export interface NpmSource {
  /** Tells the kinds of source apart. */
  kind: 'npm'
  /** The package's name. */
  name: string
  /** A version, range or tag. By default, `latest`. */
  range?: string
  /** An exact version. */
  version?: string
}

/** Where an add-on's files come from. It is JSON, and once fetched it holds no credentials. */
export type Source = DirectorySource | ZipSource | GitSource | GitHubSource | NpmSource

/** What a fetch needs. */
export interface FetchContext extends NetworkContext {
  /** An empty folder for it to use as it likes. The caller deletes it. */
  into: string
}

/** A source's files, as a folder on this machine. */
export interface Download<S extends Source = Source> {
  /** The add-on's or bundle's own folder. */
  dir: string
  /** The source with its `commit` or `version`, from which the same files can be fetched again. */
  resolved: S
}

/** What a repository's names point to now. Every value is a commit, for annotated tags too. */
export interface Refs {
  /** The commit of the default branch. */
  head: string
  branches: Map<string, string>
  tags: Map<string, string>
}
