import { dirname, join, posix } from 'node:path'
import { parseSource } from '../sources/parse.js'
import type { Source } from '../sources/source.js'
import { invalid, optionalText } from './fields.js'
import { gitHubFile, isRemote } from './location.js'

const ON_THE_NETWORK = /^((git\+)?(https?|ssh):\/\/|git:\/\/|npm:|github:|(www\.)?github\.com\/|[\w.-]+@[\w.-]+:)/i

/** Where the files of an entry in the catalog at `address` are. */
export async function sourceOf(fields: Record<string, unknown>, address: string): Promise<Source> {
  const url = optionalText(fields, 'github_url') ?? optionalText(fields, 'url')
  const path = optionalText(fields, 'github_path') ?? optionalText(fields, 'path')
  const ref = optionalText(fields, 'ref')
  if (url === undefined) {
    if (path === undefined) throw invalid('it needs "github_url", "url" or "path"')
    return besideCatalog(inside(path), ref, address)
  }
  // Decided by its spelling, before the disk is looked at: on Windows, that can reach a server.
  if (isRemote(address) && !ON_THE_NETWORK.test(url)) {
    throw invalid('its "url" must be on the network, as its catalog is')
  }
  const source = await parseSource(url, { ref, path, cwd: isRemote(address) ? undefined : dirname(address) })
  return source
}

function besideCatalog(path: string, ref: string | undefined, address: string): Source {
  const isZip = /\.zip$/i.test(path)
  const found = gitHubFile(address)
  if (found) {
    const source = { kind: 'github', repository: found.repository, ref: ref ?? found.ref } as const
    return path === '.' ? source : { ...source, path }
  }
  if (!isRemote(address)) {
    const place = join(dirname(address), path)
    return isZip ? { kind: 'zip', location: place } : { kind: 'directory', dir: place }
  }
  if (!isZip) throw invalid('a web server cannot give a folder, so it needs a "url" or the "path" of a ZIP')
  const escaped = path.toWellFormed().split('/').map(encodeURIComponent).join('/')
  return { kind: 'zip', location: new URL(escaped, address).href }
}

function inside(written: string): string {
  const path = posix.normalize(written.replaceAll('\\', '/').replace(/^\/+/, '')).replace(/\/$/, '')
  if (/^(\.\.(\/|$)|[a-z]:)/i.test(path)) throw invalid('its "path" leaves the catalog\'s folder')
  return path
}
