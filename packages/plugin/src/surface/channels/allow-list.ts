import { addonIdOf, type BaseAddon, type Fix, writeLog } from '@addons/core/internal'

/** Bounds what strangers can make the log and the memory hold. */
const MOST_REPORTED = 1000
/** An id that is one entry of the list, and that neither a shell nor the command reads as more. */
const PLAIN_ID = /^[\w+][\w@.+:=/-]{0,127}$/

/** Who may use a channel. */
export class AllowList {
  readonly #plugin: BaseAddon
  readonly #option: string
  readonly #reported = new Set<string>()

  constructor(plugin: BaseAddon, option: string) {
    this.#plugin = plugin
    this.#option = option
  }

  /** Whether a sender is listed. The log says, once, how to admit one who is not. */
  admits(userId: string): boolean {
    const listed = this.#plugin
      .getOptionValue<string>(this.#option)
      .split(',')
      .map((entry) => entry.trim())
      .filter(Boolean)
    if (listed.includes('*') || listed.includes(userId)) return true
    const shown = JSON.stringify(userId.slice(0, 128))
    if (this.#reported.has(shown) || this.#reported.size >= MOST_REPORTED) return false
    this.#reported.add(shown)
    const [addon, option] = [addonIdOf(this.#plugin), this.#option]
    const value = [...listed, userId].join(',')
    const fixes: Fix[] = PLAIN_ID.test(userId) ? [{ action: 'set', addon, option, value }] : []
    const text = `Refused a message from ${shown}. To allow them, add that id to ${option}.`
    writeLog(this.#plugin, 'warn', [text], fixes)
    return false
  }
}
