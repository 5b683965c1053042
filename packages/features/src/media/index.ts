import { messageOf } from '@addons/core/internal'
import type { Feature, Tenant } from '@addons/host'
import { SAVE_MEDIA } from '@addons/plugin/media'
import { whileLeading } from '../background/index.js'
import type { Library, MediaFile } from './library.js'

export type { MediaFile } from './library.js'

/** How to set up media. */
export interface MediaOptions {
  /** Where the app serves a tenant's `mediaHandler`. By default `media/`, relative to the page. */
  baseUrl?: string | ((tenant: string) => string)
}

const PRUNE_EVERY_MS = 60 * 60_000

const libraries = new WeakMap<Tenant, Promise<Library>>()

function libraryOf(tenant: Tenant): Promise<Library> {
  const library =
    libraries.get(tenant) ?? import('./library.js').then(({ Library }) => new Library(tenant))
  libraries.set(tenant, library)
  return library
}

/** Makes `this.saveMedia` work, and deletes what has expired. */
export function media({ baseUrl = 'media' }: MediaOptions = {}): Feature {
  return (tenant: Tenant) => {
    const stopSaving = tenant.provide(SAVE_MEDIA, async (saving, plugin) => {
      const { id, mime, address } = await (await libraryOf(tenant)).save(saving, plugin)
      const base = typeof baseUrl === 'string' ? baseUrl : baseUrl(tenant.name)
      const saved = { id, url: `${base.replace(/\/$/, '')}/${address}`, mime }
      tenant.bus.emit('media.saved', { ...saved, plugin })
      return saved
    })
    const stopPruning = whileLeading(tenant, () => keepPruning(tenant))
    return () => {
      stopSaving()
      return stopPruning()
    }
  }
}

function keepPruning(tenant: Tenant): () => Promise<void> {
  let pruning = Promise.resolve()
  const prune = (): void => {
    pruning = pruning
      .then(async () => (await libraryOf(tenant)).prune())
      .catch((error) => tenant.log('error', `Cannot delete expired media: ${messageOf(error)}`))
  }
  prune()
  const timer = setInterval(prune, PRUNE_EVERY_MS).unref()
  return () => {
    clearInterval(timer)
    return pruning
  }
}

/** Serves a tenant's media, under any path. The signature is all that a request needs. */
export function mediaHandler(tenant: Tenant): (request: Request) => Promise<Response> {
  return async (request) => {
    const { respond } = await import('./respond.js')
    return respond(request, await readMedia(tenant, request.url))
  }
}

/** The file that a signed URL names, unless the URL is wrong or has expired. */
export async function readMedia(tenant: Tenant, url: string): Promise<MediaFile | undefined> {
  return (await libraryOf(tenant)).read(url)
}
