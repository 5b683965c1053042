/** A place in a `Roster`, by which its item is removed. */
export interface Place<T> {
  readonly item: T
  listed: boolean
  before: Place<T> | undefined
  after: Place<T> | undefined
}

/**
 * What is under way, oldest first. It is a linked list because every call and event joins one and
 * leaves it, and a `Set` that keeps emptying costs more than the rest of a quick call.
 */
export class Roster<T> {
  #last: Place<T> | undefined

  get empty(): boolean {
    return this.#last === undefined
  }

  add(item: T): Place<T> {
    const place: Place<T> = { item, listed: true, before: this.#last, after: undefined }
    if (this.#last) this.#last.after = place
    this.#last = place
    return place
  }

  /** Does nothing the second time. */
  remove(place: Place<T>): void {
    if (!place.listed) return
    const { before, after } = place
    if (before) before.after = after
    if (after) after.before = before
    else this.#last = before
    place.listed = false
    place.before = place.after = undefined
  }

  /** The items that are listed now, less those that are removed before their turn. */
  *[Symbol.iterator](): Generator<T> {
    const places: Place<T>[] = []
    for (let place = this.#last; place; place = place.before) places.push(place)
    for (const place of places.reverse()) if (place.listed) yield place.item
  }
}
