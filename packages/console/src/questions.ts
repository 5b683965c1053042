import { randomUUID } from 'node:crypto'
import { AddonError } from '@addons/core'

/** The questions that pages have been asked, and have not answered. */
export class Questions {
  readonly #waiting = new Map<string, (yes: boolean) => void>()

  /** Puts a question with `show`. If `signal` aborts first, the answer is no. */
  ask(show: (id: string) => void, signal: AbortSignal): Promise<boolean> {
    if (signal.aborted) return Promise.resolve(false)
    const id = randomUUID()
    return new Promise((resolve) => {
      const decline = (): void => settle(false)
      const settle = (yes: boolean): void => {
        this.#waiting.delete(id)
        signal.removeEventListener('abort', decline)
        resolve(yes)
      }
      this.#waiting.set(id, settle)
      signal.addEventListener('abort', decline)
      show(id)
    })
  }

  answer(id: string, yes: boolean): void {
    const settle = this.#waiting.get(id)
    if (!settle) {
      throw new AddonError('E_NOT_FOUND', 'That question no longer waits for an answer', {
        hint: 'It was answered, or what asked it has ended. Start that again.',
      })
    }
    settle(yes)
  }
}
