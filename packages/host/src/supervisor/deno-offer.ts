import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { type Entry, hasNoCode } from '../artifacts/entry.js'
import { confinedTo } from '../backends/grants.js'
import { networkContext } from '../network.js'
import { askConsent, consentRequest, type EnableOptions } from './admission.js'
import type { Supervisor } from './supervisor.js'

/** Fetches Deno if this add-on needs it for a sandbox, and someone agrees. With nobody to ask, it fetches nothing. */
export async function offerDeno(
  supervisor: Supervisor,
  entry: Entry,
  options: EnableOptions,
): Promise<void> {
  const { library } = supervisor
  const cache = library.place.home?.cache
  const stored = supervisor.grant(entry.id)
  const isolate = (options.isolate ?? stored.isolate) || undefined
  if (!cache || !options.consent || (options.trust && !isolate)) return
  const grant = options.isolate ? { permissions: {}, isolate } : { ...stored, isolate }
  const permissions = confinedTo(entry, grant)
  const runs = !hasNoCode(entry) || (entry.dir && existsSync(join(entry.dir, 'mcp.json')))
  if (!permissions || !runs || !library.kinds.isImportable(entry.type)) return
  const { sandboxPresence } = await import('../sandbox/presence.js')
  const presence = await sandboxPresence(cache, permissions.run)
  if (presence.present || !presence.fetchable) return

  await askConsent(await consentRequest(supervisor, 'sandbox', entry, grant), options)
  const onProgress = (done?: number, total?: number): void =>
    options.onProgress?.({ step: 'fetch', addon: 'Deno', done, total })
  onProgress()
  const { fetchDeno } = await import('../sandbox/deno-fetch.js')
  await fetchDeno(cache, networkContext(library.options, { signal: options.signal, onProgress }))
}
