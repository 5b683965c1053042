import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { ID_PATTERN } from '@addons/core/internal'
import { textAt } from '../files.js'
import { look } from '../storage/files.js'
import {
  checkGitUrl,
  checkRef,
  checkRepository,
  cleanPath,
  invalidSource,
  isCommit,
  isScpAddress,
} from './checks.js'
import { withoutCredentials } from './credentials.js'
import type { GitHubSource, GitSource, NpmSource, Source, ZipSource } from './source.js'

/** An add-on that a catalog must say where to find. */
export interface CatalogSource {
  kind: 'catalog'
  id: string
}

/** What the caller said beside the source, which wins over what its text says. */
interface Overrides {
  ref?: string
  path?: string
}

/** Relative paths start at `cwd`. */
export interface ParseSourceOptions extends Overrides {
  cwd?: string
}

const FORMS =
  'Give a folder ("." is the current one), a ZIP or .tgz, a git or GitHub URL, npm:<name> or a catalog id.'
// The paths in a repository on github.com that name a file to download, and not a page.
const GITHUB_DOWNLOAD =
  /^(archive\/.+\.zip|zipball(\/.*)?|releases\/(latest\/)?download\/.+|raw\/.+\.zip)$/i
const NPM_NAME = /^((?:@[a-z\d][\w.-]*\/[\w-]|[a-z\d])[\w.-]*)(?:@([\w .*^~<>=|+-]*))?$/i

/** Tells what kind of source `text` names. It looks at the disk, and never at the network. */
export function parseSource(
  text: string,
  options: ParseSourceOptions = {},
): Source | CatalogSource {
  const trimmed = text.trim()
  // An empty variable in a script must not install the current folder.
  if (trimmed === '') throw invalidSource('No source was given', FORMS)
  const overrides = { ref: options.ref || undefined, path: options.path || undefined }
  if (/^[a-z][a-z\d+.-]+:\/\//i.test(trimmed)) return parseUrl(trimmed, overrides)
  if (/^npm:/i.test(trimmed)) return parseNpm(trimmed.slice('npm:'.length), overrides)
  if (/^github:/i.test(trimmed)) {
    const [path, ref] = splitFragment(trimmed.slice('github:'.length))
    return parseGitHub(path.split('/'), ref, overrides)
  }
  const file = resolve(options.cwd ?? '', text)
  if (look(file)) return parseLocal(file, overrides)
  if (isScpAddress(trimmed)) return gitSource(trimmed, overrides)
  if (/^(www\.)?github\.com\//i.test(trimmed)) return parseUrl(`https://${trimmed}`, overrides)
  if (!ID_PATTERN.test(trimmed) || /\.(zip|tgz)$/i.test(trimmed)) return parseLocal(file, overrides)
  refuse(overrides, ['ref', 'path'], 'a catalog id', 'The catalog says where the add-on is.')
  return { kind: 'catalog', id: trimmed }
}

/** One line for people, with no credentials. */
export function describeSource(source: Source | CatalogSource): string {
  return wordsFor(source).replace(/[\p{Cc}\u2028\u2029]/gu, ' ')
}

function wordsFor(source: Source | CatalogSource): string {
  if (source.kind === 'catalog') return source.id
  if (source.kind === 'directory') return source.dir
  if (source.kind === 'npm') {
    const version = source.version ?? source.range
    return `npm:${source.name}${version ? `@${version}` : ''}`
  }
  const folder = source.path ? ` (${source.path})` : ''
  if (source.kind === 'zip') return `${withoutCredentials(source.location)}${folder}`
  const address =
    source.kind === 'git'
      ? withoutCredentials(source.url)
      : `github:${source.repository}${source.tree ? `/tree/${source.tree}` : ''}`
  const commit = source.commit && source.commit !== source.ref ? source.commit.slice(0, 7) : ''
  return `${address}${source.ref ? `#${source.ref}` : ''}${folder}${commit && ` at ${commit}`}`
}

function parseUrl(text: string, overrides: Overrides): Source {
  // The text is not repeated, for where a password ends in it cannot be told.
  const malformed = (): Error =>
    invalidSource(
      'The source is not a valid URL',
      'Check it, and percent-encode any of / ? # @ in a password.',
    )
  // npm writes scp addresses so: git+ssh://git@host:owner/name.git.
  const scp = /^git\+ssh:\/\/([^/:]+@[^/:]+:(?!\d+\/).*)/i.exec(text)?.[1]
  if (scp !== undefined) return gitSource(scp, overrides)
  const address = text.replace(/^git\+/i, '')
  if (!URL.canParse(address)) throw malformed()
  const url = new URL(address)
  if (address !== text || ['ssh:', 'git:'].includes(url.protocol)) {
    return gitSource(url.href, overrides)
  }
  let parts: string[]
  let file: string | undefined
  try {
    parts = url.pathname.split('/').filter(Boolean).map(decodeURIComponent)
    if (url.protocol === 'file:') file = resolve(fileURLToPath(url))
  } catch {
    throw malformed()
  }
  if (file !== undefined) {
    const isRepository = file.endsWith('.git') || url.hash !== ''
    return isRepository ? gitSource(url.href, overrides) : parseLocal(file, overrides)
  }
  if (!['http:', 'https:'].includes(url.protocol)) {
    throw invalidSource(`Add-ons cannot be fetched over ${url.protocol}//`, FORMS)
  }
  if (/^(www\.)?github\.com$/.test(url.host)) return parseGitHubUrl(url, parts, overrides)
  // Git cannot use a query. Any other URL may be either, which `fetchSource` finds out.
  if (/\.zip$/i.test(url.pathname) || url.search !== '') return zipSource(url, overrides)
  return gitSource(url.href, overrides)
}

function parseGitHubUrl(url: URL, parts: string[], overrides: Overrides): Source {
  if (GITHUB_DOWNLOAD.test(parts.slice(2).join('/'))) return zipSource(url, overrides)
  // These fragments are places on GitHub's page.
  const isAnchor = url.search !== '' || url.hash === '#readme'
  const source = parseGitHub(parts, isAnchor ? undefined : splitFragment(url.href)[1], overrides)
  if (url.username === '' && url.password === '') return source
  if (source.tree !== undefined) {
    throw invalidSource(
      'A GitHub URL with /tree/ cannot carry credentials',
      'Leave them out and set GITHUB_TOKEN.',
    )
  }
  return gitSource(new URL(`/${source.repository}.git`, url).href, source)
}

function parseLocal(file: string, overrides: Overrides): Source {
  const found = look(file)
  if (!found) throw invalidSource(`There is no folder or file at ${file}`, FORMS)
  if (found.isDirectory()) {
    refuse(overrides, ['ref'], 'a folder', 'To install from its history, give a git+file:// URL.')
    return { kind: 'directory', dir: join(file, cleanPath(overrides.path) ?? '') }
  }
  if (found.isFile() && startsAsArchive(file)) return zipSource(file, overrides)
  throw invalidSource(`${file} is neither a folder nor a ZIP or .tgz`, FORMS)
}

function parseNpm(text: string, overrides: Overrides): NpmSource {
  const [, name, range] = NPM_NAME.exec(text) ?? []
  if (name === undefined) {
    throw invalidSource(
      'What follows "npm:" is not the name of a package',
      'Give npm:<name>, or npm:<name>@<version, range or tag>.',
    )
  }
  refuse(overrides, ['ref', 'path'], 'an npm package', 'Choose a version with npm:<name>@<range>.')
  return { kind: 'npm', name, ...(range?.trim() && { range: range.trim() }) }
}

function zipSource(place: URL | string, overrides: Overrides): ZipSource {
  refuse(overrides, ['ref'], 'a ZIP', 'Leave it out, or give a git URL.')
  const path = cleanPath(overrides.path)
  const location = typeof place === 'string' ? place : splitFragment(place.href)[0]
  return { kind: 'zip', location, ...(path && { path }) }
}

function gitSource(text: string, overrides: Overrides): GitSource {
  const [url, fragment] = splitFragment(text)
  const ref = overrides.ref ?? fragment
  const path = cleanPath(overrides.path)
  return {
    kind: 'git',
    url: checkGitUrl(url),
    ...(ref && { ref: checkRef(ref) }),
    ...(path && { path }),
  }
}

function splitFragment(text: string): [string, string | undefined] {
  const [address = '', ...rest] = text.split('#')
  const fragment = rest.join('#')
  try {
    return [address, decodeURIComponent(fragment) || undefined]
  } catch {
    // A ref may hold a plain percent sign.
    return [address, fragment]
  }
}

function refuse(given: Overrides, names: (keyof Overrides)[], what: string, hint: string): void {
  const name = names.find((name) => given[name] !== undefined)
  if (name) throw invalidSource(`A ${name} cannot be given with ${what}`, hint)
}

function startsAsArchive(file: string): boolean {
  try {
    return ['PK', '\x1f\x8b'].includes(textAt(file, 0, 2))
  } catch (error) {
    throw invalidSource((error as Error).message, 'Check that you may read the file.')
  }
}

/** The source that the parts of a github.com URL's path name, with the `#ref` that followed. */
function parseGitHub(
  [owner = '', name = '', ...rest]: string[],
  fragment: string | undefined,
  overrides: Overrides,
): GitHubSource {
  const repository = checkRepository(`${owner}/${name.replace(/\.git$/i, '')}`)
  const { tree, ...found } = placeOnPage(rest, fragment)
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

function placeOnPage(parts: string[], fragment: string | undefined): Overrides & { tree?: string } {
  const [page, ...rest] = parts
  if (page === 'releases' && rest[0] === 'tag') return { ref: rest.slice(1).join('/') }
  if (page === 'commit' && rest.length === 1) return { ref: rest[0] }
  if (page !== 'tree' && page !== 'blob') return { ref: fragment, path: parts.join('/') }
  if (page === 'blob' && /^(manifest|plugin)\.json$/.test(rest.at(-1) ?? '')) rest.pop()
  const [ref = '', ...folder] = rest
  if (folder.length === 0 || isCommit(ref)) return { ref, path: folder.join('/') }
  return { tree: rest.join('/') }
}
