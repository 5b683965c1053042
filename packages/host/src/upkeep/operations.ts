import { AddonError } from '@addons/core'
import { closed } from '@addons/core/internal/kernel'

/** The changes to a home that are under way, which a closing host cancels and waits for. */
export class Operations {
  readonly #running = new Set<Promise<unknown>>()
  readonly #closing = new AbortController()

  /** Runs `task` with a signal that aborts with `given`, or when the host closes. */
  async run<T>(
    given: AbortSignal | undefined,
    task: (signal: AbortSignal) => Promise<T>,
  ): Promise<T> {
    const signal = AbortSignal.any([this.#closing.signal, given ?? []].flat())
    try {
      signal.throwIfAborted()
      const running = task(signal)
      this.#running.add(running)
      return await running.finally(() => this.#running.delete(running))
    } catch (error) {
      if (!signal.aborted) throw error
      // Git, npm and the network each have their own way of saying that they were stopped.
      if (signal.reason === this.#closing.signal.reason) throw signal.reason
      throw new AddonError('E_CANCELLED', 'The change to the add-ons was cancelled', {
        hint: 'Run it again to finish.',
        cause: signal.reason,
      })
    }
  }

  /** Cancels them all at once, and resolves when each has cleared up. */
  async close(): Promise<void> {
    this.#closing.abort(closed())
    await Promise.allSettled(this.#running)
  }
}
