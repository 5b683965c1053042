import { checkRef, checkRepository, cleanPath, isCommit } from './checks.js'
import type { GitHubSource } from './source.js'

/** What the caller said beside the source, which wins over what its text says. */
export interface Overrides {
  ref?: string
  path?: string
}

const DOWNLOAD =
  /^(archive\/.+\.zip|zipball(\/.*)?|releases\/(latest\/)?download\/.+|raw\/.+\.zip)$/i

/** Whether these parts of a github.com URL's path name a file to download, not a page. */
export function isGitHubDownload(parts: string[]): boolean {
  return DOWNLOAD.test(parts.slice(2).join('/'))
}

/** The source that the parts of a github.com URL's path name, with the `#ref` that followed. */
export function parseGitHub(
  [owner = '', name = '', ...rest]: string[],
  fragment: string | undefined,
  overrides: Overrides,
): GitHubSource {
  const repository = checkRepository(`${owner}/${name.replace(/\.git$/i, '')}`)
  const { tree, ...found } = locate(rest, fragment)
  const ref = overrides.ref ?? found.ref
  const isSettled = overrides.ref !== undefined && overrides.path !== undefined
  const path = cleanPath(overrides.path ?? found.path)
  const source: GitHubSource = { kind: 'github', repository }
  if (tree !== undefined && !isSettled) source.tree = cleanPath(tree)
  if (ref !== undefined) source.ref = checkRef(ref)
  // Beside a tree, an empty path is how the top of the repository overrides the URL's folder.
  if (path !== undefined) source.path = path
  else if (source.tree !== undefined && overrides.path !== undefined) source.path = ''
  return source
}

function locate(parts: string[], fragment: string | undefined): Overrides & { tree?: string } {
  const [page, ...rest] = parts
  if (page === 'releases' && rest[0] === 'tag') return { ref: rest.slice(1).join('/') }
  if (page === 'commit' && rest.length === 1) return { ref: rest[0] }
  if (page !== 'tree' && page !== 'blob') return { ref: fragment, path: parts.join('/') }
  if (page === 'blob' && /^(manifest|plugin)\.json$/.test(rest.at(-1) ?? '')) rest.pop()
  const [ref = '', ...folder] = rest
  if (folder.length === 0 || isCommit(ref)) return { ref, path: folder.join('/') }
  return { tree: rest.join('/') }
}
