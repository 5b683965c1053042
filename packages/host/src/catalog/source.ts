import { dirname, join, posix } from 'node:path'
import { parseSource } from '../sources/parse.js'
import type { Source } from '../sources/source.js'
import { invalid, optionalText } from './fields.js'
import { gitHubFile, isRemote } from './location.js'

const ON_THE_NETWORK =
  /^((git\+)?(https?|ssh):\/\/|git:\/\/|npm:|github:|(www\.)?github\.com\/|[\w.-]+@[\w.-]+:)/i
const LOCAL = 'its "url" must be on the network, as its catalog is'

/** Where the files of an entry in the catalog at `address` are. */
export function sourceOf(fields: Record<string, unknown>, address: string): Source {
  const url = optionalText(fields, 'github_url') ?? optionalText(fields, 'url')
  const path = optionalText(fields, 'github_path') ?? optionalText(fields, 'path')
  const ref = optionalText(fields, 'ref')
  if (url === undefined) {
    if (path === undefined) throw invalid('it needs "github_url", "url" or "path"')
    return besideCatalog(inside(path), ref, address)
  }
  const remote = isRemote(address)
  // Decided before the disk is looked at, which on Windows can reach a server.
  if (remote && !ON_THE_NETWORK.test(url)) throw invalid(LOCAL)
  const source = parseSource(url, { ref, path, cwd: remote ? undefined : dirname(address) })
  if (source.kind === 'catalog') throw invalid('its "url" is not a URL, a folder or a file')
  if (source.kind === 'directory' && remote) throw invalid(LOCAL)
  if (source.kind === 'zip' && remote && !isRemote(source.location)) throw invalid(LOCAL)
  return source
}

function besideCatalog(path: string, ref: string | undefined, address: string): Source {
  const isZip = /\.zip$/i.test(path)
  const found = gitHubFile(address)
  if (found) {
    return parseSource(`https://github.com/${found.repository}`, {
      ref: ref ?? found.ref,
      path,
    }) as Source
  }
  if (!isRemote(address)) {
    const place = join(dirname(address), path)
    return isZip ? { kind: 'zip', location: place } : { kind: 'directory', dir: place }
  }
  if (!isZip)
    throw invalid('a web server cannot give a folder, so it needs a "url" or the "path" of a ZIP')
  // The round trip replaces a lone surrogate, which cannot be escaped.
  const escaped = Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/')
  return { kind: 'zip', location: new URL(escaped, address).href }
}

function inside(written: string): string {
  const path = posix.normalize(written.replaceAll('\\', '/').replace(/^\/+/, '')).replace(/\/$/, '')
  if (/^(\.\.(\/|$)|[a-z]:)/i.test(path)) throw invalid('its "path" leaves the catalog\'s folder')
  return path
}
