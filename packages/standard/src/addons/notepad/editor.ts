import { readFile, rename, writeFile } from 'node:fs/promises'
import { AddonError } from '@addons/tool'

/** The whole text after an edit. `count` rises with each, for they may arrive out of order. */
export interface Edit {
  text: string
  count: number
}

const MOST_CHARACTERS = 2_000_000

/** One view's hold on a note. Its methods must not overlap with those of the note's other editors. */
export class Editor {
  readonly #file: string
  #latest: Edit | undefined
  /** What this editor last read or wrote. */
  #known: string | undefined
  /** Where the last version that was written elsewhere has been put. */
  #kept: string | undefined

  constructor(file: string) {
    this.#file = file
  }

  async read(): Promise<string> {
    this.#known = await this.#stored()
    this.#latest = undefined
    return this.#known
  }

  /** Notes an edit, for the next `write`. */
  take({ text, count }: Edit): void {
    if (typeof text !== 'string' || text.length > MOST_CHARACTERS) {
      throw new AddonError('E_TOO_LARGE', 'A note is text of at most 2 million characters', {
        hint: 'Move part of it to another notepad.',
      })
    }
    if (!this.#latest || count >= this.#latest.count) this.#latest = { text, count }
  }

  /** Stores the latest edit. A version that this editor never saw is kept beside it. */
  async write(): Promise<{ kept?: string }> {
    const text = this.#latest?.text
    if (text === undefined || text === this.#known) return { kept: this.#kept }
    const stored = await this.#stored()
    const mark = crypto.randomUUID().slice(0, 8)
    if (stored && stored !== this.#known && stored !== text) {
      const aside = this.#file.replace(/\.txt$/, `.other-${mark}.txt`)
      await writeFile(aside, stored, { flush: true })
      this.#kept = aside
    }
    const staged = `${this.#file}.${mark}.tmp`
    await writeFile(staged, text, { flush: true })
    await rename(staged, this.#file)
    this.#known = text
    return { kept: this.#kept }
  }

  async #stored(): Promise<string> {
    try {
      return new TextDecoder().decode(await readFile(this.#file))
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return ''
      throw error
    }
  }
}
