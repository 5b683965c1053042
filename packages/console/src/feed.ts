import type { Undo } from '@addons/core/internal'
import type { Send } from './http.js'

/** News for the open pages. */
export interface ServerEvent {
  type: string
  data?: unknown
}

// A page that has stopped reading loses news, and costs no memory.
const MOST_QUEUED = 256

/** Sends each event to every page that is listening. */
export class Feed {
  readonly #listeners = new Set<(event: ServerEvent) => void>()
  readonly #closed = new AbortController()
  readonly #starts: (() => Undo)[] = []
  #undos: Undo[] = []

  /** Has `start` run when the first page listens, and its undo when the last one leaves. */
  whileHeard(start: () => Undo): void {
    this.#starts.push(start)
  }

  broadcast(type: string, data?: unknown): void {
    for (const listener of this.#listeners) listener({ type, data })
  }

  /** Serves one page until it leaves or the console closes. */
  async serve(send: Send<ServerEvent>, left: AbortSignal): Promise<void> {
    let queued = 0
    const listener = (event: ServerEvent): void => {
      if (queued >= MOST_QUEUED) return
      queued++
      void send(event).finally(() => queued--)
    }
    if (this.#listeners.size === 0) this.#undos = this.#starts.map((start) => start())
    this.#listeners.add(listener)
    listener({ type: 'connected' })
    const ended = AbortSignal.any([left, this.#closed.signal])
    if (!ended.aborted) await new Promise((resolve) => ended.addEventListener('abort', resolve))
    this.#listeners.delete(listener)
    if (this.#listeners.size === 0) for (const undo of this.#undos) void undo()
  }

  close(): void {
    this.#closed.abort()
  }
}
