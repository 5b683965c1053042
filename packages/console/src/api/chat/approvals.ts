import { randomUUID } from 'node:crypto'
import { AddonError } from '@addons/core'

/** The questions that pages have been asked, and have not answered. */
export class Approvals {
  readonly #waiting = new Map<string, (approved: boolean) => void>()

  /** Puts a question with `show`. If `signal` aborts first, the answer is no. */
  ask(show: (id: string) => void, signal: AbortSignal): Promise<boolean> {
    if (signal.aborted) return Promise.resolve(false)
    const id = randomUUID()
    return new Promise((resolve) => {
      const deny = (): void => settle(false)
      const settle = (approved: boolean): void => {
        this.#waiting.delete(id)
        signal.removeEventListener('abort', deny)
        resolve(approved)
      }
      this.#waiting.set(id, settle)
      signal.addEventListener('abort', deny)
      show(id)
    })
  }

  answer(id: string, approved: boolean): void {
    const settle = this.#waiting.get(id)
    if (!settle) {
      throw new AddonError('E_NOT_FOUND', 'That call no longer waits for approval', {
        hint: 'It was answered, or its turn has ended.',
      })
    }
    settle(approved)
  }
}
