import { basename, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { AddonError, type Json, messageOf } from '@addons/core/internal'
import type { InvokeOptions, Mounted } from '@addons/core/internal/kernel'
import type { LoadedDocument, LoaderData, LoadRequest } from './contribution.js'

export { LOADER_POINT, type LoadedDocument, type LoaderData } from './contribution.js'

/** A loader of an enabled add-on, from `host.contributions(LOADER_POINT)`. */
export type Loader = Mounted<LoaderData>

/** How to load one source. */
export interface LoadOptions extends InvokeOptions {
  /** More arguments for the loader's `prepareArgs`. */
  args?: Record<string, Json>
  /** It is attached to a message, which a loader may refuse. */
  attachment?: boolean
}

/** Whether a source is a URL, and not a file. A `file:` URL is a file, and so is `C://notes.txt`. */
export function isUrl(source: string): boolean {
  return /^(?!file:)[a-z][a-z\d+.-]+:\/\//i.test(source)
}

/** The loader for a file or URL. The closest match wins, then an installed one over a built-in. */
export function loaderFor(loaders: readonly Loader[], source: string): Loader | undefined {
  const closeness = isUrl(source) ? urlCloseness(source) : fileCloseness(pathOf(source))
  let found: Loader | undefined
  let closest = 1
  for (const loader of loaders) {
    const match = closeness(loader.data)
    if (match < closest) continue
    found = loader
    closest = match
  }
  return found
}

/** Reads a file or URL with the loader that `loaderFor` chooses. */
export async function load(
  loaders: readonly Loader[],
  source: string,
  options?: LoadOptions,
): Promise<LoadedDocument[]> {
  const loader = loaderFor(loaders, source)
  if (loader) return loadWith(loader, source, options)
  throw new AddonError('E_LOADER_MISSING', `No enabled loader reads ${source}`, {
    hint: 'Save it as text, PDF, DOCX or XLSX, or enable a loader for its kind.',
  })
}

/** The whole text of a file or URL that is attached to a message. */
export async function loadAttachment(
  loaders: readonly Loader[],
  source: string,
  signal?: AbortSignal,
): Promise<string> {
  const pieces = await load(loaders, source, { signal, attachment: true })
  return pieces.map(({ text }) => text).join('\n\n')
}

/** Reads a file or URL with a given loader. To one that reads no files, every source is a `url`. */
export function loadWith(
  loader: Loader,
  source: string,
  { args, attachment, ...options }: LoadOptions = {},
): Promise<LoadedDocument[]> {
  const isFile = loader.data.type.includes('file') && !isUrl(source)
  const place = isFile ? { path: pathOf(source) } : { url: source }
  const request: LoadRequest = { ...place, args, attachment }
  return loader.invoke(request, options)
}

function pathOf(source: string): string {
  if (!/^file:\/\//i.test(source)) return resolve(source)
  try {
    return fileURLToPath(source)
  } catch (cause) {
    throw new AddonError('E_FILE_UNREADABLE', `${source} cannot be read: ${messageOf(cause)}`, {
      hint: 'Give the path of the file.',
      cause,
    })
  }
}

function urlCloseness(url: string): (data: LoaderData) => number {
  const lower = url.toLowerCase()
  return ({ urls }) => longest(urls.filter((start) => beginsWith(lower, start)))
}

/** A start that ends in a site's name matches that site alone, which may be sent the loader's key. */
function beginsWith(url: string, start: string): boolean {
  if (!url.startsWith(start)) return false
  return !/^https?:\/\/[^/]+$/.test(start) || /^(:\d+)?([/?#]|$)/.test(url.slice(start.length))
}

function fileCloseness(path: string): (data: LoaderData) => number {
  const name = basename(path).toLowerCase()
  return ({ fileNames, extensions }) =>
    fileNames.includes(name)
      ? name.length
      : longest(extensions.filter((extension) => name.endsWith(`.${extension}`)))
}

function longest(texts: readonly string[]): number {
  return Math.max(0, ...texts.map(({ length }) => length))
}
