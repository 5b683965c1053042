import type { Kernel, Slot } from '@addons/core/kernel'
import { type KeptCode, keepCode } from '../backends/open.js'

/** Brings back an add-on's last good version when the next one does not start. */
export class Fallbacks {
  readonly #kernel: Kernel
  /** Code that runs again though its files are gone. */
  readonly #revived = new Map<string, KeptCode>()

  constructor(kernel: Kernel) {
    this.#kernel = kernel
  }

  /**
   * Puts `slot` in the place of the running version. If it fails, that one is started again from the
   * code in memory, `onRevived` hears of it, and the failure is thrown. The two never run at once,
   * for they may need the same port or file.
   */
  async replace(slot: Slot, onRevived: () => void): Promise<void> {
    const kernel = this.#kernel
    const old = kernel.slots.get(slot.id)
    const backend = old?.phase === 'failed' ? undefined : old?.activation?.backend
    let kept = backend && keepCode(backend)
    try {
      await kernel.add(slot)
    } catch (error) {
      if (!old || !kept || kernel.closed || slot.phase !== 'failed') throw error
      const { open } = kept
      await this.forget(slot.id)
      this.#revived.set(slot.id, kept)
      kept = undefined
      await kernel
        .load({ ...old.registration, declaration: undefined, open })
        .then((revived) => kernel.add(revived))
        .then(onRevived, () => {})
      throw error
    } finally {
      await kept?.release()
    }
    await this.forget(slot.id)
  }

  async forget(id: string): Promise<void> {
    const kept = this.#revived.get(id)
    this.#revived.delete(id)
    await kept?.release()
  }

  async close(): Promise<void> {
    for (const id of [...this.#revived.keys()]) await this.forget(id)
  }
}
