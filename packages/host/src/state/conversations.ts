import { isAddonError, isRecord, refuseNewer } from '@addons/core/internal'
import { type Fit, type ImageStore, withoutMaterial } from '@addons/core/internal/turn'
import { attemptAll } from '../attempt-all.js'
import { unreadable } from '../storage/files.js'
import { type Format, placeOf, type Versioned, versioned } from '../storage/format.js'
import type { Store } from '../storage/storage.js'
import { uniqueName } from '../storage/write-atomic.js'

/** The least that a stored message has. All of it must be JSON. */
export interface StoredMessage {
  /** Who wrote it, such as `user`. */
  role: string
  /** What it says. */
  content?: unknown
}

/** A conversation without its messages. */
export interface ConversationSummary {
  /** The id that it is stored under. */
  id: string
  /** The start of the first user message. */
  title: string
  /** When a message was last added, in ISO 8601. */
  updated: string
}

/** A stored conversation. */
export interface Conversation<M> extends ConversationSummary {
  /** The model that was last named. */
  model?: string
  /** What a model is sent of its first messages, once it has outgrown a window. */
  fit?: Fit
  /** Oldest first. */
  messages: M[]
}

interface Page<M> {
  messages: M[]
}

/** A conversation's own record. It has the latest messages; earlier ones have moved to pages. */
interface Head<M> extends Page<M> {
  title: string
  updated: string
  model?: string
  fit?: Fit
  /** Tells its pages from those of a deleted conversation with the same id. Empty if there is none. */
  series: string
  pages: number
}

const HEADS = 'conversations/'
const PAGES = 'conversation-pages/'
const IMAGES = 'conversation-images/'

/** Bounds what an append rewrites, however long the conversation is. */
const PAGE_CHARS = 64 * 1024
const TITLE_CHARS = 80

/** One tenant's conversations. */
export class Conversations<M extends StoredMessage = StoredMessage> {
  readonly #store: Store

  /** @internal */
  constructor(store: Store) {
    this.#store = store
  }

  /** Adds messages, which stay together, and starts the conversation if it is new. */
  async append(
    id: string,
    messages: readonly M[],
    options: { model?: string; fit?: Fit } = {},
  ): Promise<void> {
    if (messages.length === 0) return
    const head = await this.#head(id).update((head) => {
      head.series ||= uniqueName()
      head.title ||= titleOf(messages)
      head.updated = new Date().toISOString()
      head.model = options.model ?? head.model
      head.fit = options.fit ?? head.fit
      head.messages = head.messages.concat(messages)
    })
    // The messages are safe, and the next append tries again. A failure would have them sent twice.
    await this.#turnPages(id, head).catch(() => {})
  }

  /** A conversation with all its messages, or `undefined` if there is none. */
  async get(id: string): Promise<Conversation<M> | undefined> {
    const head = await this.#head(id).get()
    if (!head.series) return undefined
    const pages: M[][] = []
    for (let index = 0; index < head.pages; index++) {
      const key = pageKey(id, head.series, index)
      const { messages } = await this.#page(key).get()
      if (messages.length === 0) {
        if ((await this.#head(id).get()).series !== head.series) return this.get(id)
        throw unreadable(placeOf(this.#store, key), 'this part of a conversation is missing')
      }
      pages.push(messages)
    }
    const { title, updated, model, fit } = head
    const messages = [...pages, head.messages].flat()
    return { id, title, updated, model, ...(fit && { fit }), messages }
  }

  /** Newest first. One that cannot be read comes last, with no title or time; `get` says why. */
  async list(): Promise<ConversationSummary[]> {
    const summaries: ConversationSummary[] = []
    for (const key of await this.#store.keys(HEADS)) {
      const id = key.slice(HEADS.length)
      try {
        const { series, title, updated } = await this.#head(id).get()
        if (series) summaries.push({ id, title, updated })
      } catch (error) {
        if (!isAddonError(error, 'E_FILE_UNREADABLE') && !isAddonError(error, 'E_FORMAT_NEWER')) {
          throw error
        }
        summaries.push({ id, title: '', updated: '' })
      }
    }
    return summaries.sort((a, b) => Number(a.updated < b.updated) - Number(a.updated > b.updated))
  }

  /** The pictures that were attached in a conversation. They are deleted with it. */
  images(id: string): ImageStore {
    return {
      get: (key) => this.#store.getBlob(`${IMAGES}${id}/${key}`),
      set: (key, bytes) => this.#store.putBlob(`${IMAGES}${id}/${key}`, bytes),
    }
  }

  /** Moves a conversation to a new id, so that its own begins afresh. Gives that id, if there was one to move. */
  async archive(id: string): Promise<string | undefined> {
    const kept = `${id}~${crypto.randomUUID().slice(0, 8)}`
    // The original goes last, and only if nothing was added meanwhile. So a crash or a race loses nothing.
    for (let moved = false; !moved; ) {
      const head = await this.#head(id).get()
      if (!head.series) return undefined
      for (let index = 0; index < head.pages; index++) {
        const page = await this.#page(pageKey(id, head.series, index)).get()
        await this.#page(pageKey(kept, head.series, index)).update(() => page)
      }
      const images = await this.#imageKeys(id)
      for (const key of images) {
        const bytes = await this.#store.getBlob(IMAGES + id + key)
        if (bytes) await this.#store.putBlob(IMAGES + kept + key, bytes)
      }
      await this.#head(kept).update(() => head)
      await this.#store.update(HEADS + id, (now) => {
        moved = JSON.stringify({ version: HEAD.version, ...now }) === JSON.stringify(head)
        return moved ? undefined : now
      })
      if (moved) await this.#removeImages(id, images)
    }
    await this.#removeStrayPages(id)
    return kept
  }

  /** Removes a conversation, if there is one. */
  async delete(id: string): Promise<void> {
    // A newer page keeps the whole conversation.
    for (const key of await this.#pageKeys(id)) {
      const page = await this.#store.get<{ version?: unknown }>(key).catch(() => undefined)
      refuseNewer(placeOf(this.#store, key), page?.version, PAGE.version)
    }
    await this.#head(id).delete()
    await this.#removeImages(id, await this.#imageKeys(id))
    await this.#removeStrayPages(id)
  }

  #head(id: string): Versioned<Head<M>> {
    return versioned(this.#store, HEADS + id, HEAD as Format<Head<M>>)
  }

  #page(key: string): Versioned<Page<M>> {
    return versioned(this.#store, key, PAGE as Format<Page<M>>)
  }

  // Every host cuts a page at the same message, so racing writers write the same page, and a crash
  // between the two steps leaves only pages that will be written again.
  async #turnPages(id: string, from: Head<M>): Promise<void> {
    for (let head = from, full = fullPages(head); full.length > 0; full = fullPages(head)) {
      const { series, pages } = head
      for (const [index, messages] of full.entries())
        await this.#page(pageKey(id, series, pages + index)).update(() => ({ messages }))
      head = await this.#head(id).update((current) => {
        if (current.series !== series || current.pages !== pages) return
        current.messages.splice(0, full.flat().length)
        current.pages += full.length
      })
      if (head.series !== series) return this.#removeStrayPages(id)
    }
  }

  async #pageKeys(id: string): Promise<string[]> {
    const prefix = `${PAGES}${id}/`
    return (await this.#store.keys(prefix)).filter((key) => !key.includes('/', prefix.length))
  }

  /** Each begins with its slash. Those of a conversation whose id only begins with this one are left out. */
  async #imageKeys(id: string): Promise<string[]> {
    const keys = await this.#store.blobKeys(`${IMAGES}${id}/`)
    return keys.map((key) => key.slice((IMAGES + id).length)).filter((key) => !key.includes('/', 1))
  }

  async #removeImages(id: string, keys: string[]): Promise<void> {
    await attemptAll(keys, (key) => this.#store.deleteBlob(IMAGES + id + key))
  }

  async #removeStrayPages(id: string): Promise<void> {
    const keys = await this.#pageKeys(id)
    const { series } = await this.#head(id).get()
    const stray = keys.filter((key) => !key.startsWith(`${PAGES}${id}/${series}-`))
    // A page that the store cannot read is named in the error, and must not keep the others.
    await attemptAll(stray, (key) => this.#store.update(key, () => undefined))
  }
}

const PAGE: Format<Page<StoredMessage>> = {
  version: 1,
  empty: () => ({ messages: [] }),
  check: ({ messages }) =>
    Array.isArray(messages) &&
    messages.every((one) => isRecord(one) && typeof one.role === 'string')
      ? undefined
      : '"messages" must be a list of objects, each with a "role"',
}

const HEAD: Format<Head<StoredMessage>> = {
  version: 1,
  empty: () => ({ title: '', updated: '', series: '', pages: 0, messages: [] }),
  check(record) {
    const wrong = ['title', 'updated', 'series'].find((field) => typeof record[field] !== 'string')
    if (wrong) return `"${wrong}" must be text`
    return Number.isSafeInteger(record.pages)
      ? PAGE.check(record)
      : '"pages" must be a whole number'
  },
}

function pageKey(id: string, series: string, index: number): string {
  return `${PAGES}${id}/${series}-${index}`
}

/** The pages that the first messages fill. */
function fullPages<M>({ messages }: Page<M>): M[][] {
  const pages: M[][] = []
  let start = 0
  let size = 0
  for (const [index, message] of messages.entries()) {
    size += JSON.stringify(message).length
    if (size < PAGE_CHARS) continue
    pages.push(messages.slice(start, index + 1))
    start = index + 1
    size = 0
  }
  return pages
}

function titleOf(messages: readonly StoredMessage[]): string {
  const content = messages.find(({ role }) => role === 'user')?.content
  const parts = [content].flat().map((part) => (isRecord(part) ? part.text : part))
  const text = parts.filter((part) => typeof part === 'string').join(' ')
  const { message, sources } = withoutMaterial(text)
  const start = (message || sources.join(', '))
    .trim()
    .slice(0, TITLE_CHARS * 8)
    .replace(/\s+/g, ' ')
  return [...start].slice(0, TITLE_CHARS).join('').trimEnd()
}
