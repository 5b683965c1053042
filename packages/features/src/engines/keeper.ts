import { isAddonError, messageOf, type Undo } from '@addons/core/internal'
import type { Mounted, Tenant } from '@addons/host'
import {
  ENGINE_POINT,
  type EngineData,
  type EngineOrder,
  type EngineReport,
  type EngineRequest,
  type EngineStatus,
  type Wake,
} from '@addons/plugin/supervise'
import pLimit from 'p-limit'
import { LEASE } from '../background/leadership.js'
import { onCrash } from '../common/on-crash.js'
import { redactedJson } from '../common/redact.js'
import { isWanted, keyOf, note, recordAt } from './record.js'

/** One run's leave to work. The run waits on `revoked`, so it can be stopped even after a reload. */
interface Permit {
  ticket: number
  revoked: Promise<void>
  revoke(): void
}

type Named = { name: string }
type Ticketed = Named & { ticket: number }

const MOST_CHARS = 16_000

/** Keeps one tenant's engines running as their records say. The work itself runs in the add-ons. */
export class Keeper {
  readonly #tenant: Tenant
  readonly #permits = new Map<string, Permit>()
  readonly #inTurn = pLimit(1)
  #leading = false
  #tickets = 0
  #watched: { keys: string; undo: Undo } | undefined

  constructor(tenant: Tenant) {
    this.#tenant = tenant
  }

  answer(request: EngineRequest, addon: string, signal?: AbortSignal): Promise<unknown> {
    switch (request.action) {
      case 'order':
        return this.order(request, addon)
      case 'status':
        return this.status(request, addon)
      case 'claim':
        return this.claim(request, addon)
      case 'hold':
        return this.hold(request, addon, signal)
      case 'report':
        return this.report(request, addon)
    }
  }

  /** Starts or stops what must be, now that the lease or the add-ons have changed. */
  async follow(leading: boolean): Promise<void> {
    this.#leading = leading
    const engines = this.#engines()
    this.#watch([...engines.keys()])
    await Promise.all([...new Set([...engines.keys(), ...this.#permits.keys()])].map(this.#align))
  }

  async order({ name, order }: Named & { order: EngineOrder }, addon: string): Promise<void> {
    const key = keyOf(addon, name)
    await this.#inTurn(() =>
      recordAt(this.#tenant, key).update((record) => {
        if (order !== 'finish' || record.order !== 'stop') record.order = order
      }),
    )
    await this.#align(key)
  }

  async status({ name, autostart }: EngineData, addon: string): Promise<EngineStatus> {
    const key = keyOf(addon, name)
    const record = await this.#inTurn(() => recordAt(this.#tenant, key).get())
    const { crashes, stalls, result, events } = record
    const running = this.#leading
      ? this.#permits.has(key)
      : record.running && (await this.#hasLeader())
    return { name, wanted: isWanted(record, autostart), running, crashes, stalls, result, events }
  }

  /** Gives a run its ticket if the engine should run here, and ends the run before it. */
  claim({ name }: Named, addon: string): Promise<number | undefined> {
    const key = keyOf(addon, name)
    return this.#inTurn(async () => {
      await this.#revoke(key)
      const engine = this.#engines().get(key)
      let granted = false
      await recordAt(this.#tenant, key).update((record) => {
        granted = engine !== undefined && isWanted(record, engine.data.autostart)
        if (granted) note(record, 'started')
      })
      if (!granted) return undefined
      let revoke = (): void => {}
      const revoked = new Promise<void>((resolve) => {
        revoke = resolve
      })
      this.#permits.set(key, { ticket: ++this.#tickets, revoked, revoke })
      // The lease may have gone while the record was written.
      if (this.#leading) return this.#tickets
      await this.#revoke(key)
      return undefined
    })
  }

  /** Resolves when the run with this ticket must stop. */
  async hold({ name, ticket }: Ticketed, addon: string, signal?: AbortSignal): Promise<void> {
    const key = keyOf(addon, name)
    const permit = this.#permits.get(key)
    if (permit?.ticket !== ticket) return
    onCrash(signal, (detail) => {
      this.report({ name, ticket, event: 'crashed', detail }, addon).then(
        () => this.#align(key),
        (error) => this.#complain(key, error),
      )
    })
    await permit.revoked
  }

  report(news: Ticketed & EngineReport, addon: string): Promise<void> {
    const { name, ticket, event, result } = news
    const key = keyOf(addon, name)
    const tenant = this.#tenant
    const detail = news.detail && tenant.redact(news.detail).slice(0, MOST_CHARS)
    return this.#inTurn(async () => {
      if (this.#permits.get(key)?.ticket !== ticket) return
      const said = `Engine "${name}" ${event?.replace('-', ' ')}${detail ? `: ${detail}` : ''}`
      if (event === 'gave-up') tenant.log('error', said, addon)
      if (event === 'crashed' || event === 'stalled') tenant.log('warn', said, addon)
      else if (event) this.#drop(key)
      await recordAt(tenant, key).update((record) => {
        if (event) return note(record, event, detail)
        const text = redactedJson(tenant, result)
        record.result =
          text.length > MOST_CHARS ? `${text.slice(0, MOST_CHARS)}…` : JSON.parse(text)
      })
    })
  }

  /** The engines that may run in this host, by key. */
  #engines(): Map<string, Mounted<EngineData>> {
    const all = this.#leading ? this.#tenant.contributions(ENGINE_POINT) : []
    return new Map(all.map((engine) => [keyOf(engine.addon, engine.data.name), engine]))
  }

  readonly #align = (key: string): Promise<void> =>
    this.#inTurn(async () => {
      const engine = this.#engines().get(key)
      if (!engine) return this.#revoke(key)
      const record = await recordAt(this.#tenant, key).get()
      const finishing = record.order === 'finish' && this.#permits.has(key)
      if (!finishing && !isWanted(record, engine.data.autostart)) return this.#revoke(key)
      // Not awaited: the add-on may be in its start(), waiting for this very order.
      engine.invoke({ finishing } satisfies Wake).catch((error) => this.#complain(key, error))
    }).catch((error) => this.#complain(key, error))

  async #revoke(key: string): Promise<void> {
    // The leader also corrects the record of a host that was killed.
    if (!this.#drop(key) && !this.#leading) return
    await recordAt(this.#tenant, key).update((record) => {
      if (record.running) note(record, 'stopped')
    })
  }

  #drop(key: string): boolean {
    this.#permits.get(key)?.revoke()
    return this.#permits.delete(key)
  }

  /** Hears the orders that other hosts store. */
  #watch(keys: string[]): void {
    if (this.#watched?.keys === keys.join()) return
    this.#watched?.undo()
    const hear = (key: string): void => void (keys.includes(key) && this.#align(key))
    const undo = keys.length > 0 ? this.#tenant.store.watch(hear, keys) : (): void => {}
    this.#watched = { keys: keys.join(), undo }
  }

  /** A host that was killed leaves `running` in its records, but not its lease. */
  async #hasLeader(): Promise<boolean> {
    const free = await this.#tenant.store.lease(LEASE)
    await free?.release()
    return !free
  }

  #complain(key: string, error: unknown): void {
    if (isAddonError(error, 'E_CANCELLED')) return
    this.#tenant.log('error', `${key} cannot run: ${messageOf(error)}`)
  }
}
