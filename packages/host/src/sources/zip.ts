import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { digest } from '@addons/core/integrity'
import { readRecord } from '../storage/files.js'
import { uniqueName } from '../storage/write-atomic.js'
import { withoutCredentials } from './credentials.js'
import { download } from './http.js'
import { chooseMembers, settleLinks, unpackingFailed, writeMember } from './members.js'
import { findRoot, type RootOptions } from './roots.js'
import type { Download, FetchContext, ZipSource } from './source.js'
import { isGzip, withZip, type ZipMember } from './zip-file.js'

/** How to unpack a ZIP. */
export interface ExtractOptions extends RootOptions {
  /** What errors call the ZIP. By default, its path. */
  shown?: string
  signal?: AbortSignal
}

/** Fetches a ZIP or a gzipped tarball from a path or a URL, and unpacks its add-on. */
export async function fetchZip(
  source: ZipSource,
  context: FetchContext,
): Promise<Download<ZipSource>> {
  const { into, signal } = context
  const isRemote = /^https?:\/\//i.test(source.location)
  const file = isRemote ? join(into, 'download.zip') : source.location
  if (isRemote) await download(source.location, file, context)
  const location = withoutCredentials(source.location)
  const resolved = { ...source, location }
  const options = { path: source.path, shown: location, signal }
  if (!isGzip(file, location)) return { dir: await extractZip(file, into, options), resolved }
  const dir = join(into, 'package')
  await (await import('./tarball.js')).extractTarball(file, dir, location, options)
  return { dir, resolved }
}

/** Unpacks the add-on or bundle in a ZIP, and nothing else, to a new folder within `into`. */
export async function extractZip(
  file: string,
  into: string,
  options: ExtractOptions = {},
): Promise<string> {
  const { shown = file, signal } = options
  return withZip(file, { shown, signal }, async (list) => {
    let fromMac = false
    let decomposed = false
    async function* members(): AsyncGenerator<ZipMember> {
      for await (const member of list()) {
        fromMac ||= member.fromMac
        decomposed ||= member.path !== member.path.normalize()
        yield member
      }
    }
    const root = await findRoot(members(), shown, options)
    const unpack = async (compose: boolean): Promise<string> => {
      const spell = (path: string): string => (compose ? path.normalize() : path)
      const chosen = await chooseMembers(members(), root, shown, spell)
      const dir = join(into, `unpacked-${uniqueName()}`)
      for (const [path, member] of chosen) {
        await writeMember(join(dir, path), member, member.content(), signal)
      }
      await settleLinks(dir, chosen, shown)
      return dir
    }

    // macOS splits accents from their letters as it zips. Only a pin can say that they were so before.
    const likely = await unpack(fromMac)
    if (!decomposed || (await meetsPin(likely)) !== false) return likely
    const other = await unpack(!fromMac)
    const [kept, dropped] = (await meetsPin(other)) ? [other, likely] : [likely, other]
    await rm(dropped, { recursive: true })
    return kept
  }).catch((error: unknown) => {
    throw unpackingFailed(shown, error, signal)
  })
}

/** Undefined without a pin, or with faults that the install itself will report. */
async function meetsPin(dir: string): Promise<boolean | undefined> {
  try {
    const actual = await digest(dir)
    const pin = (await readRecord(join(dir, 'manifest.json')))?.sha256
    return typeof pin === 'string' ? pin.toLowerCase().endsWith(actual) : undefined
  } catch {
    return undefined
  }
}
