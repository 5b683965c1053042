import { randomUUID } from 'node:crypto'
import { AddonError } from '@addons/core'

/** The questions that pages have been asked, and have not answered. */
export class Questions<Answer = boolean> {
  readonly #waiting = new Map<string, (answer: Answer) => void>()

  /** Puts a question with `show`. If `signal` aborts first, the answer is no. */
  ask(show: (id: string) => void, signal: AbortSignal): Promise<Answer | false> {
    if (signal.aborted) return Promise.resolve(false)
    const id = randomUUID()
    return new Promise((resolve) => {
      const decline = (): void => settle(false)
      const settle = (answer: Answer | false): void => {
        this.#waiting.delete(id)
        signal.removeEventListener('abort', decline)
        resolve(answer)
      }
      this.#waiting.set(id, settle)
      signal.addEventListener('abort', decline)
      show(id)
    })
  }

  answer(id: string, answer: Answer): void {
    const settle = this.#waiting.get(id)
    if (!settle) {
      throw new AddonError('E_NOT_FOUND', 'That question no longer waits for an answer', {
        hint: 'It was answered, or what asked it has ended. Start that again.',
      })
    }
    settle(answer)
  }
}
