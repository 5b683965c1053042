import { newestIn, sweep } from './files.js'
import { readHeader, Segment, type StoredDocument } from './segment.js'

/** The segments that make up an index, oldest first, and the documents that are live in them. */
export class Chain {
  segments: Segment[] = []
  readonly documents = new Map<string, StoredDocument>()
  liveBytes = 0
  #unerased = new Map<Segment, StoredDocument[]>()

  constructor(readonly folder: string) {}

  get head(): Segment | undefined {
    return this.segments.at(-1)
  }

  /** The width of the index's vectors, if it has ever had any. */
  get width(): number | undefined {
    return this.head?.header.width || undefined
  }

  /** The id of the newest segment on disk. It changes with every change of the index. */
  async version(): Promise<string | undefined> {
    const number = await newestIn(this.folder)
    return number > 0 ? (await readHeader(this.folder, number)).id : undefined
  }

  /** Whether the disk has nothing newer. */
  async isCurrent(): Promise<boolean> {
    return (await this.version()) === this.head?.header.id
  }

  /** Catches up with the disk, reading only the segments that are new. */
  async refresh(): Promise<void> {
    const fresh: Segment[] = []
    let kept = 0
    let number = await newestIn(this.folder)
    let expected: string | undefined
    while (number > 0) {
      const known = this.segments.find(({ header }) => header.id === expected)
      const header = known?.header ?? (await readHeader(this.folder, number))
      if (header.id !== (expected ?? header.id) || (header.parent?.number ?? 0) >= number) {
        throw new Error(`segment ${number} does not belong to it`)
      }
      kept = this.segments.findIndex((segment) => segment.header.id === header.id) + 1
      if (kept > 0) break
      fresh.unshift(await Segment.open(this.folder, number, header))
      number = header.parent?.number ?? 0
      expected = header.parent?.id
    }
    if (kept === 0) this.#clear()
    const dropped = this.segments.splice(kept)
    for (const segment of fresh) this.#apply(segment)
    for (const segment of dropped) this.#unerased.delete(segment)
    // A dropped segment that nothing repeats means that the folder was put back from a copy.
    const restated = new Set(dropped.length > 0 ? fresh.flatMap(idsIn) : [])
    if (dropped.flatMap(idsIn).every((id) => restated.has(id))) return
    this.#clear()
    await this.refresh()
  }

  /** Takes what is no longer part of the index off the disk. */
  async tidy(): Promise<void> {
    for (const [segment, documents] of this.#unerased) {
      await segment.erase(documents)
      this.#unerased.delete(segment)
    }
    const numbers = this.segments.map(({ number }) => number)
    await sweep(this.folder, numbers, () => this.isCurrent())
  }

  #clear(): void {
    this.segments = []
    this.documents.clear()
    this.#unerased.clear()
    this.liveBytes = 0
  }

  // A merged segment repeats all that those it replaces did, so it can be applied on top of them.
  #apply(segment: Segment): void {
    this.segments.push(segment)
    for (const id of segment.removed) this.#retire(id)
    for (const document of segment.documents) {
      this.#retire(document.id)
      this.documents.set(document.id, document)
      this.liveBytes += segment.bytesOf(document)
    }
  }

  #retire(id: string): void {
    const document = this.documents.get(id)
    if (!document) return
    const { segment } = document
    document.live = false
    this.documents.delete(id)
    this.liveBytes -= segment.bytesOf(document)
    if (!this.#unerased.has(segment)) this.#unerased.set(segment, [])
    this.#unerased.get(segment)?.push(document)
  }
}

/** The documents that a segment adds or removes. */
export function idsIn({ removed, documents }: Segment): string[] {
  return [...removed, ...documents.map(({ id }) => id)]
}
