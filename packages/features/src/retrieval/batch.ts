import type { Document } from './segments.js'
import { isFull, type Writer } from './writer.js'

/** The most reading that a kill wastes. */
const SAVE_EVERY_MS = 2000

/** Gathers changes, since a commit for each file would be slow. */
export class Batch {
  readonly #writer: Writer
  readonly #added: Document[] = []
  readonly #removed: string[] = []
  readonly #stamps = new Map<string, string>()
  #characters = 0
  #saved = performance.now()

  constructor(writer: Writer) {
    this.#writer = writer
  }

  add(document: Document): void {
    this.#added.push(document)
    for (const { length } of document.passages) this.#characters += length
  }

  remove(source: string): void {
    this.#removed.push(source)
  }

  restamp(source: string, stamp: string): void {
    this.#stamps.set(source, stamp)
  }

  async saveIfDue(): Promise<void> {
    const isLate = performance.now() - this.#saved > SAVE_EVERY_MS
    if (isLate || isFull({ sources: this.#added.length, characters: this.#characters }))
      await this.save()
  }

  async save(): Promise<void> {
    const [added, removed] = [this.#added.splice(0), this.#removed.splice(0)]
    this.#characters = 0
    if (added.length + removed.length > 0) await this.#writer.commit(added, removed)
    await this.#writer.restamp(this.#stamps)
    this.#stamps.clear()
    this.#saved = performance.now()
  }
}
