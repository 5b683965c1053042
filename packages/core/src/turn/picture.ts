import type { ModelImage } from '../model.js'
import { imageTypeOf } from './images.js'
import type { ImageStore } from './types.js'

/** The most images in a request. Past 20, Claude takes only small ones. */
export const MOST_IMAGES = 20

/** The most bytes of them together. As base64 they fit Claude's 32 MB for a request. */
export const MOST_IMAGE_BYTES = 20 * 2 ** 20

/** What stands in a message for a picture that the user attached: its id, then its name. */
export const PICTURE_LABEL = /\[Image ([\da-f]{8}): ([^\]\n]{1,200})\]/g

/** What has been learnt of a picture, so that no later turn pays to learn it again. */
interface Notes {
  description?: string
  /** The models that found fault with it. */
  refusedBy?: string[]
  /** The models of which the user has been told that they did not see it. */
  unseenBy?: string[]
}

/** One image of a conversation. Its bytes are read only when they are needed. */
export class Picture {
  readonly label: string
  /** Only one that the user attached has a name. */
  readonly name: string | undefined
  /** The models that have refused a request with it in this turn. */
  readonly refusals = new Set<string>()
  readonly #id: string
  readonly #store: ImageStore
  #image: Promise<ModelImage | undefined> | undefined
  #notes: Promise<Notes> | undefined

  constructor(store: ImageStore, name?: string, id: string = crypto.randomUUID().slice(0, 8)) {
    this.#store = store
    this.#id = id
    this.name = name
      ?.slice(-200)
      .toWellFormed()
      .replace(/[\]\n]/g, '_')
    this.label = this.name ? `[Image ${id}: ${this.name}]` : `[Image ${id}]`
  }

  save(data: Uint8Array): unknown {
    return this.#store.set(this.#id, data)
  }

  /** Gives nothing if the store does not have it. */
  image(): Promise<ModelImage | undefined> {
    this.#image ??= Promise.resolve(this.#store.get(this.#id)).then((data) => {
      const mimeType = data && imageTypeOf(data)
      return data && mimeType ? { mimeType, data } : undefined
    })
    return this.#image
  }

  notes(): Promise<Notes> {
    this.#notes ??= Promise.resolve(this.#store.get(`${this.#id}.json`))
      .then((bytes) => (bytes ? JSON.parse(new TextDecoder().decode(bytes)) : {}))
      // Notes can be learnt again, so damaged ones must not stop a conversation.
      .catch(() => ({}))
    return this.#notes
  }

  async note(change: Notes): Promise<void> {
    const notes = Object.assign(await this.notes(), change)
    await this.#store.set(`${this.#id}.json`, new TextEncoder().encode(JSON.stringify(notes)))
  }
}
