import { messageOf } from '@addons/core/internal'
import type { Tenant } from '@addons/host'
import { Agenda, RETRY_MS } from './agenda.js'
import { ownerOf, owners } from './ledger.js'

/** Keeps an agenda for each add-on that has stored jobs and can run, until `signal` or the undo. */
export function lead(tenant: Tenant, signal: AbortSignal): () => Promise<void> {
  const stored = new Set<string>()
  const agendas = new Map<string, Agenda>()
  const stopping = new Set<Promise<unknown>>()
  let retry: NodeJS.Timeout | undefined
  let isOver = false

  const runnable = (): string[] => {
    if (isOver || stored.size === 0) return []
    return tenant
      .list()
      .filter(({ id, state }) => stored.has(id) && (state === 'ready' || state === 'active'))
      .map(({ id }) => id)
  }

  const align = (): void => {
    const wanted = new Set(runnable())
    for (const [addon, agenda] of agendas) {
      if (wanted.delete(addon)) continue
      agendas.delete(addon)
      const stopped: Promise<unknown> = agenda.stop().then(() => stopping.delete(stopped))
      stopping.add(stopped)
    }
    for (const addon of wanted) {
      const agenda = new Agenda(tenant, addon)
      agendas.set(addon, agenda)
      void agenda.refresh()
    }
  }

  const hear = (key: string): void => {
    const addon = ownerOf(key)
    if (addon === undefined) return
    stored.add(addon)
    if (agendas.has(addon)) void agendas.get(addon)?.refresh()
    else align()
  }

  const discover = async (): Promise<void> => {
    try {
      for (const addon of await owners(tenant)) stored.add(addon)
      align()
    } catch (error) {
      if (isOver) return
      tenant.log('error', `Watches and schedules cannot be listed: ${messageOf(error)}`)
      retry = setTimeout(discover, RETRY_MS).unref()
    }
  }

  const undos = [tenant.store.watch(hear), tenant.onChange(align)]
  const stop = async (): Promise<void> => {
    isOver = true
    signal.removeEventListener('abort', stop)
    clearTimeout(retry)
    for (const undo of undos.splice(0)) undo()
    align()
    await Promise.all(stopping)
  }
  signal.addEventListener('abort', stop)
  void discover()
  return stop
}
