import { isAddonError } from '@addons/core'
import type { Mounted, Tenant } from '@addons/host'
import type { ChannelData, ChannelOrder } from '@addons/plugin/channels'
import { describe, Session } from './session.js'

const FIRST_WAIT_MS = 1000
const LONGEST_WAIT_MS = 60_000

/** A channel's name in conversations and records. */
export function nameOf({ addon, data }: Mounted<ChannelData>): string {
  return data.name ? `${addon}@${data.name}` : addon
}

/** Keeps one channel connected, one session after another, until it is stopped. */
export class Line {
  readonly channel: Mounted<ChannelData>
  /** Resolves when it has been stopped, and its adapter has disconnected. */
  readonly done: Promise<void>
  session: Session | undefined
  readonly #tenant: Tenant
  #stopped = false
  /** Whether its add-on was re-created since the session began. */
  #outdated = false
  #connecting: Promise<unknown> | undefined
  #lastRefusal: string | undefined
  #wake: (() => void) | undefined

  constructor(tenant: Tenant, channel: Mounted<ChannelData>, after: Promise<void> | undefined) {
    this.#tenant = tenant
    this.channel = channel
    this.done = Promise.resolve(after).then(() => this.#keepConnected())
  }

  /** Connects again at once if the add-on was reloaded or its settings changed. */
  async review(): Promise<void> {
    const { session } = this
    if (!session) return
    await this.#connecting?.catch(() => {})
    // An add-on that cannot be asked is not the one that connected, or cannot connect yet.
    const known = await this.#order({ action: 'knows', session: session.id }).catch(
      (error) => this.#lastRefusal === describe(error),
    )
    if (known || session !== this.session) return
    this.#outdated = true
    session.leave()
    this.#wake?.()
  }

  stop(): void {
    this.#stopped = true
    this.session?.leave()
    this.#wake?.()
  }

  async #keepConnected(): Promise<void> {
    let wait = FIRST_WAIT_MS
    while (!this.#stopped) {
      const began = Date.now()
      const error = await this.#connect()
      if (this.#outdated || Date.now() - began > LONGEST_WAIT_MS) wait = FIRST_WAIT_MS
      if (this.#stopped || this.#outdated) continue
      if (error) this.#log('error', `Disconnected; trying again in ${wait / 1000} s: ${error}`)
      await this.#pause(wait)
      wait = this.#outdated ? FIRST_WAIT_MS : Math.min(wait * 2, LONGEST_WAIT_MS)
    }
  }

  async #connect(): Promise<string | undefined> {
    const session = new Session(this.#tenant, this.channel.addon, nameOf(this.channel))
    this.session = session
    this.#outdated = false
    this.#connecting = this.#order({ action: 'connect', session: session.id })
    try {
      await this.#connecting
      this.#lastRefusal = undefined
    } catch (error) {
      const refusal = describe(error)
      if (refusal !== this.#lastRefusal && !isAddonError(error, 'E_CANCELLED'))
        this.#log('warn', `Not connected: ${refusal}`)
      this.#lastRefusal = refusal
      session.end()
    }
    return session.ended
  }

  async #pause(ms: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined
    await new Promise<void>((resolve) => {
      this.#wake = resolve
      timer = setTimeout(resolve, ms)
    })
    clearTimeout(timer)
  }

  #order(order: ChannelOrder): Promise<unknown> {
    return this.channel.invoke(order)
  }

  #log(level: 'warn' | 'error', message: string): void {
    this.#tenant.log(level, message, this.channel.addon)
  }
}
