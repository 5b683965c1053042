import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { invalidSource } from '../sources/checks.js'
import { withoutCredentials } from '../sources/credentials.js'

const REF = '(?:refs/(?:heads|tags)/)?(?<ref>[^/]+)'
const REPOSITORY = '^/(?<repository>[^/]+/[^/]+)'
const RAW_FORMS = [new RegExp(`${REPOSITORY}/${REF}/(?<file>.+)$`)]
const PAGE_FORMS = [
  new RegExp(`${REPOSITORY}/(?:blob|raw)/${REF}/(?<file>.+)$`),
  new RegExp(`${REPOSITORY}/(?<file>[^/]+\\.json)$`, 'i'),
]
const FORMS = new Map([
  ['raw.githubusercontent.com', RAW_FORMS],
  ['github.com', PAGE_FORMS],
  ['www.github.com', PAGE_FORMS],
])

/** Whether a location is on the web, and not a file. */
export function isRemote(location: string): boolean {
  return /^https?:\/\//i.test(location)
}

/** The one spelling of a catalog's location: a URL, credentials included, or an absolute path. */
export function addressOf(written: string): string {
  const text = written.trim()
  if (text !== '' && !/^[a-z][a-z0-9+.-]+:\/\//i.test(text)) return resolve(text)
  try {
    return isRemote(text) ? new URL(text).href : fileURLToPath(text)
  } catch {
    // It is not quoted: a password cannot be found and removed in text that is no URL.
    throw invalidSource(
      "A catalog's location is not a file or an http(s) URL",
      'Write it like ./addons.json or https://example.com/addons.json.',
    )
  }
}

/** An address as it is shown, stored and compared. */
export function locationOf(address: string): string {
  return isRemote(address) ? withoutCredentials(address) : address
}

/** The file that an address names, as the URL spells it, if that is on GitHub. */
export function gitHubFile(
  address: string,
): Record<'repository' | 'ref' | 'file', string> | undefined {
  if (!isRemote(address)) return undefined
  const { host, pathname } = new URL(address)
  for (const form of FORMS.get(host) ?? []) {
    const { repository, ref = 'main', file } = form.exec(pathname)?.groups ?? {}
    if (repository && file) return { repository, ref, file }
  }
  return undefined
}

/** Where a catalog's bytes are: for a page on GitHub, the raw file that it shows. */
export function downloadUrl(address: string, githubRaw: string): string {
  const found = gitHubFile(address)
  if (!found) return address
  const { username, password, search } = new URL(address)
  const url = new URL(`${githubRaw}/${found.repository}/${found.ref}/${found.file}`)
  return Object.assign(url, { search }, (username || password) && { username, password }).href
}
