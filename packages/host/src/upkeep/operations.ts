import { AddonError } from '@addons/core'
import { closed } from '@addons/core/internal/kernel'

/** The changes to a home that are under way, which a closing host cancels and waits for. */
export class Operations {
  readonly #running = new Map<AbortController, Promise<unknown>>()
  #closed = false

  /** Runs `task` with a signal that aborts with `E_CANCELLED` or `E_HOST_CLOSED` as its reason. */
  async run<T>(
    given: AbortSignal | undefined,
    task: (signal: AbortSignal) => Promise<T>,
  ): Promise<T> {
    if (this.#closed) throw closed()
    if (given?.aborted) throw cancelled(given)
    const controller = new AbortController()
    const { signal } = controller
    const cancel = (): void => controller.abort(given && cancelled(given))
    given?.addEventListener('abort', cancel)
    const running = task(signal)
    this.#running.set(controller, running)
    try {
      return await running
    } catch (error) {
      // Git, npm and the network each have their own way of saying that they were stopped.
      throw signal.aborted ? signal.reason : error
    } finally {
      given?.removeEventListener('abort', cancel)
      this.#running.delete(controller)
    }
  }

  /** Cancels them all at once, and resolves when each has cleared up. */
  async close(): Promise<void> {
    this.#closed = true
    for (const controller of this.#running.keys()) controller.abort(closed())
    await Promise.allSettled(this.#running.values())
  }
}

function cancelled({ reason: cause }: AbortSignal): AddonError {
  return new AddonError('E_CANCELLED', 'The change to the add-ons was cancelled', {
    hint: 'Run it again to finish.',
    cause,
  })
}
