import { randomBytes } from 'node:crypto'
import { CHANGE_POINT, type Change } from '@addons/core/internal/kernel'
import { RemoteView, type ViewData, viewClosed } from '@addons/core/internal/view'
import { Hono } from 'hono'
import type { ConsoleContext } from '../context.js'
import { bridgeApi } from './bridge.js'
import { forwardBus } from './bus.js'
import { frames } from './frames.js'
import { railApi } from './rail.js'
import { routesApi } from './routes.js'
import { statusApi } from './status.js'

/** What a page needs to show a view with `ViewFrame`. */
export interface OpenView {
  /** Opens this view's files and nothing else. */
  key: string
  addon: string
  /** Its document, relative to the console. */
  src: string
}

/** A view that the console holds open. */
export interface HeldView extends OpenView {
  id: string
  remote: RemoteView
  lease: NodeJS.Timeout
  /** The files that it may load, once it has asked for one. */
  files?: Promise<{ dir: string; names: Set<string> }>
}

// A frame renews its lease twice a minute, and a hidden tab's timers run once a minute.
const LEASE_MS = 150_000

/** The views that are open. Each ends with its frame, its page, or the run of its add-on. */
export class Views {
  readonly #held = new Map<string, HeldView>()

  constructor(readonly context: ConsoleContext) {
    const handler = ({ addon }: Change): void => this.#forgetAll(addon)
    const following = context.host
      .attach('console:views', { contributions: [{ point: CHANGE_POINT, data: {}, handler }] })
      // It fails only if the host has closed, and then nothing changes any more.
      .catch(() => undefined)
    context.defer(async () => {
      await Promise.all([...this.#held.keys()].map((key) => this.release(key)))
      ;(await following)?.()
    })
    forwardBus(context)
  }

  /** Takes what `openView` gave in an add-on. It is released unless a frame shows it soon. */
  register(addon: string, data: ViewData): OpenView {
    const same = [...this.#held.values()].find(
      (held) => held.addon === addon && held.id === data.id,
    )
    const { key, src } = same ?? this.#hold(addon, data)
    return { key, addon, src }
  }

  /** Whether a view still works. One that does not must be opened again in its add-on. */
  isOpen(key: string): boolean {
    return this.#held.has(key)
  }

  /** An open view. Asking for it renews its lease. */
  get(key: string): HeldView {
    const held = this.#held.get(key)
    if (!held) throw viewClosed()
    held.lease.refresh()
    return held
  }

  /** Closes a view, here and in its add-on. */
  async release(key: string): Promise<void> {
    const held = this.#held.get(key)
    if (!held) return
    this.#forget(held)
    // An add-on that cannot answer has stopped, which released its views.
    await held.remote.release().catch(() => {})
  }

  /** What needs the operator's token. */
  api(): Hono {
    const { host } = this.context
    return new Hono()
      .route('/views', railApi(host, this))
      .route('/views', bridgeApi(host, this))
      .route('/plugins', routesApi(host))
      .route('/runtime', statusApi(host))
  }

  /** What a frame loads. */
  frames(): Hono {
    return frames(this.context.host, this)
  }

  #hold(addon: string, data: ViewData): HeldView {
    const key = randomBytes(24).toString('base64url')
    const page = (data.page ?? '').split('/').map(encodeURIComponent).join('/')
    const held = {
      key,
      addon,
      src: `frames/${key}/${page}`,
      id: data.id,
      remote: new RemoteView(this.context.host, addon, data),
      lease: setTimeout(() => this.release(key), LEASE_MS).unref(),
    }
    this.#held.set(key, held)
    return held
  }

  #forgetAll(addon: string | undefined): void {
    const ended = [...this.#held.values()].filter((held) => held.addon === addon)
    for (const held of ended) this.#forget(held)
    if (ended.length > 0) this.context.broadcast('change')
  }

  #forget({ key, lease }: HeldView): void {
    clearTimeout(lease)
    this.#held.delete(key)
  }
}
