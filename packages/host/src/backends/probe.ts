import { mkdirSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  type Backend,
  type Contribution,
  type Implication,
  type Link,
  START,
  untilAborted,
} from '@addons/core/internal'
import { Kernel, memoryChoices, registrationOf } from '@addons/core/internal/kernel'
import { type Entry, filesOf, hasNoCode } from '../artifacts/entry.js'
import type { Owner } from '../sandbox/plan.js'
import { createBackend } from './backend.js'
import { beyond, impliedBy, MOST_IMPLIED } from './implications.js'

/** How long `start()` is given to show what it contributes. */
const START_MS = 2000

/**
 * Learns what an add-on's contributions imply, before anyone has agreed to run it. It runs in a sandbox
 * with no permissions, under a kernel of its own that has no settings, secrets, data or other add-ons.
 * Undefined if it does not load there.
 */
export async function probe(
  { library, kernel: real }: Owner,
  entry: Entry,
  signal: AbortSignal | undefined,
): Promise<Implication[] | undefined> {
  const files = filesOf(entry)
  if (!files?.manifest || hasNoCode(entry)) return []
  const kind = await library.kinds.get(entry)
  const scratch = await mkdtemp(join(tmpdir(), 'addons-probe-'))
  const kernel = new Kernel({
    store: memoryChoices(),
    env: {},
    timeouts: real.timeouts,
    ticks: false,
    log: () => {},
    translate: () => undefined,
    dataDir(id) {
      const dir = join(scratch, 'data', id)
      mkdirSync(dir, { recursive: true })
      return dir
    },
  })
  for (const [name, point] of real.served) kernel.served.set(name, point)

  let implied: Implication[] = []
  let opening: Promise<Backend> | undefined
  const note = ({ contributions }: { contributions: readonly Contribution[] }): void => {
    implied = beyond([...implied, ...impliedBy(contributions, kernel, kind)], [])
  }
  const open = (link: Link): Promise<Backend> => {
    const notify: Link['notify'] = (notice) => notice.type === 'declare' && note(notice)
    const nothing = { isolate: true, permissions: {} } as const
    opening = createBackend({ library, kernel }, entry, { ...link, notify }, nothing)
    return opening
  }
  try {
    const registration = { ...registrationOf(files.manifest), rank: entry.rank, open }
    const slot = await untilAborted(signal, () => kernel.load({ ...registration, transient: true }))
    note(slot)
    if (slot.eager) {
      // The slot would not start without its required settings. It may well fail for want of them or
      // of a right, and has shown what it could by then.
      const starting = opening?.then((backend) => backend.invoke(START, {}))
      await Promise.race([starting, sleep(START_MS, 0, { ref: false, signal })]).catch(() => {})
    }
    await slot.stop('disable')
  } catch {
    opening?.then((late) => late.stop('disable')).catch(() => {})
    signal?.throwIfAborted()
    return undefined
  } finally {
    await kernel.close()
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 }).catch(() => {})
  }
  implied = beyond([...implied, ...library.records.refused(files)], [])
  return implied.length > MOST_IMPLIED ? undefined : implied
}
