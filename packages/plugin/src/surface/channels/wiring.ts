import { askHost, type BaseAddon, messageOf } from '@addons/core/internal'
import { AllowList } from './allow-list.js'
import { Inbox } from './inbox.js'
import {
  CHANNEL_SERVICE,
  type ChannelOrder,
  type ChannelRequest,
  type ChannelTest,
} from './protocol.js'
import type { ChatAdapter } from './types.js'

/** The add-on's side of a channel: it runs the adapter when the feature says so. */
export class Wiring {
  readonly #plugin: BaseAddon
  readonly #adapter: ChatAdapter
  readonly #allowList: AllowList
  #session: string | undefined
  #release: (() => void) | undefined

  constructor(plugin: BaseAddon, adapter: ChatAdapter, allowListOption: string) {
    this.#plugin = plugin
    this.#adapter = adapter
    this.#allowList = new AllowList(plugin, allowListOption)
  }

  obey(order: ChannelOrder, signal: AbortSignal): unknown {
    if (order.action === 'test') return this.#test(order.alert, signal)
    if (order.action === 'knows') return order.session === this.#session
    return this.#connect(order.session)
  }

  #connect(session: string): void {
    this.#release?.()
    this.#session = session
    const stopping = new AbortController()
    const running = this.#run(session, stopping)
    this.#release = this.#plugin.defer(async () => {
      if (this.#session === session) this.#session = undefined
      await this.#tell({ action: 'leave', session })
      stopping.abort()
      await running
    })
  }

  async #run(session: string, stopping: AbortController): Promise<void> {
    const { signal } = stopping
    const inbox = new Inbox({
      plugin: this.#plugin,
      allowList: this.#allowList,
      chunkLimit: this.#adapter.chunkLimit ?? 0,
      session,
      signal,
    })
    void this.#tell({ action: 'hold', session }).then(() => stopping.abort())
    let error: string | undefined
    try {
      await this.#adapter.run({ signal, receive: (message) => inbox.receive(message) })
      if (!signal.aborted) error = 'run() returned before its signal aborted'
    } catch (thrown) {
      if (!signal.aborted) error = messageOf(thrown)
    }
    stopping.abort()
    await inbox.drain()
    await this.#tell({ action: 'end', session, error })
  }

  async #test(alert: boolean, signal: AbortSignal): Promise<ChannelTest> {
    let test: ChannelTest
    try {
      test = { ok: true, identity: String(await this.#adapter.validate?.(signal)) }
    } catch (error) {
      test = { ok: false, error: messageOf(error) }
    }
    if (alert) {
      await this.#plugin.host.alert(
        test.ok ? `The connection works: ${test.identity}` : `The connection failed: ${test.error}`,
      )
    }
    return test
  }

  /** A feature that is gone has nothing left to hear. */
  async #tell(request: ChannelRequest): Promise<void> {
    await askHost(this.#plugin, CHANNEL_SERVICE, request).catch(() => {})
  }
}
