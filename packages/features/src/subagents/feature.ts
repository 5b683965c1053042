import { messageOf, RUN_SUBAGENT, type Undo } from '@addons/core/internal'
import { CHANGE_POINT, type Change } from '@addons/core/internal/kernel'
import type { Feature, Tenant } from '@addons/host'
import { SUBAGENT_POINT } from '@addons/plugin/subagents'
import { delegationCommands } from './delegation.js'
import { listSubagents } from './list.js'
import { DELEGATOR, runSubagent } from './run.js'

/** Answers `host.runSubagent`, and lets the model delegate while any add-on has a subagent. */
export function subagents(): Feature {
  return async (tenant: Tenant): Promise<Undo> => {
    tenant.serve(SUBAGENT_POINT)
    const offer = new Offer(tenant)
    const asked = new Map<AbortController, string>()
    const serve = async (
      { name, prompt }: { name: string; prompt: string },
      addon: string,
      given?: AbortSignal,
    ): Promise<string> => {
      const run = new AbortController()
      asked.set(run, addon)
      const signal = given ? AbortSignal.any([given, run.signal]) : run.signal
      const own = listSubagents(tenant).find(({ id }) => id === `${addon}/${name}`)
      try {
        return await runSubagent(tenant, own?.id ?? name, prompt, { signal })
      } finally {
        asked.delete(run)
      }
    }
    const handler = ({ cause, addon }: Change): Promise<void> => {
      for (const [run, asker] of asked) if (cause === 'remove' && asker === addon) run.abort()
      return offer.follow()
    }
    const undos = [
      tenant.provide(RUN_SUBAGENT, serve),
      await tenant.attach(DELEGATOR, {
        contributions: [{ point: CHANGE_POINT, data: {}, handler }],
      }),
      // An add-on may also add or withdraw a subagent while it runs.
      tenant.onChange(() => void offer.follow()),
    ]
    await offer.follow()
    return () => {
      for (const undo of undos) undo()
      for (const run of asked.keys()) run.abort()
      offer.close()
    }
  }
}

/** Keeps the delegating commands in step with the subagents that there are. */
class Offer {
  readonly #tenant: Tenant
  #offered = '[]'
  #detach: Undo | undefined
  #latest = Promise.resolve()
  #closed = false

  constructor(tenant: Tenant) {
    this.#tenant = tenant
  }

  follow(): Promise<void> {
    this.#latest = this.#latest
      .then(() => this.#replace())
      .catch((error) => {
        if (!this.#closed) this.#tenant.log('warn', `No delegation: ${messageOf(error)}`)
      })
    return this.#latest
  }

  close(): void {
    this.#closed = true
    void this.#latest.then(() => this.#detach?.())
  }

  async #replace(): Promise<void> {
    if (this.#closed) return
    const all = listSubagents(this.#tenant)
    const wanted = JSON.stringify(all.map(({ name, description }) => [name, description]))
    if (wanted === this.#offered) return
    this.#offered = wanted
    this.#detach?.()
    if (all.length === 0) return
    const contributions = delegationCommands(this.#tenant, all)
    this.#detach = await this.#tenant.attach(DELEGATOR, { contributions })
  }
}
