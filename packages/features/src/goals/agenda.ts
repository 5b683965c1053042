import { messageOf } from '@addons/core/internal'
import { detached } from '@addons/core/internal/kernel'
import type { Tenant } from '@addons/host'
import { isLoop, type Job, type Ledger, readLedger } from './ledger.js'
import { LIMITS } from './limits.js'
import type { Run } from './run.js'
import { fireSchedule } from './schedules.js'
import { fireWatch } from './watches.js'

/** Timers stand still while a machine sleeps, so a long wait looks at the clock this often. */
const LONGEST_WAIT_MS = 60_000

/** How long to leave the store alone after it fails. */
export const RETRY_MS = 10_000

/** Fires one enabled add-on's jobs when they are due, on one timer, until it is stopped. */
export class Agenda {
  readonly #stopping = new AbortController()
  readonly #run: Run
  readonly #running = new Map<string, Promise<void>>()
  #timer: NodeJS.Timeout | undefined
  #readings = 0
  #notBefore = 0
  #problem: string | undefined

  constructor(tenant: Tenant, addon: string) {
    this.#run = { tenant, addon, signal: this.#stopping.signal }
  }

  /** Reads the jobs again. It never rejects. */
  async refresh(): Promise<void> {
    const reading = ++this.#readings
    const ledger = await readLedger(this.#run.tenant, this.#run.addon).catch(this.#fail)
    if (reading !== this.#readings || this.#run.signal.aborted) return
    clearTimeout(this.#timer)
    const next = this.#fireDue(ledger)
    if (next !== undefined) this.#wakeAt(next)
  }

  /** Cancels what is running, and resolves when it has ended. */
  async stop(): Promise<void> {
    this.#stopping.abort()
    clearTimeout(this.#timer)
    await Promise.all(this.#running.values())
  }

  /** Starts what is due, and says when to look again, unless the end of a run will. */
  #fireDue(ledger: Ledger | undefined): number | undefined {
    if (!ledger || Date.now() < this.#notBefore) return this.#notBefore
    for (const { key, time, fire } of this.#waiting(ledger)) {
      if (this.#running.size >= LIMITS.atOnce) break
      if (this.#running.has(key)) continue
      if (time > Date.now()) return time
      const ended = (): Promise<void> => {
        this.#running.delete(key)
        return this.refresh()
      }
      // The call that made the job does not wait for it, and its approver may be long gone.
      this.#running.set(key, detached(fire).catch(this.#fail).then(ended))
    }
    return undefined
  }

  /** The active jobs, soonest first. Those with one key never run at the same time. */
  #waiting({ watches, schedules }: Ledger): Waiting[] {
    const entry = (kind: string, job: Job, fire: Waiting['fire']): Waiting[] => {
      const key = isLoop(job) ? job.id : `${kind}:${job.id}`
      return job.next_at ? [{ key, time: Date.parse(job.next_at), fire }] : []
    }
    return [
      ...watches.flatMap((job) => entry('watch', job, () => fireWatch(this.#run, job))),
      ...schedules.flatMap((job) => entry('schedule', job, () => fireSchedule(this.#run, job))),
    ].sort((one, other) => one.time - other.time)
  }

  #wakeAt(time: number): void {
    const wait = Math.min(Math.max(0, time - Date.now()), LONGEST_WAIT_MS)
    this.#timer = setTimeout(() => void this.refresh(), wait).unref()
  }

  readonly #fail = (error: unknown): undefined => {
    const { tenant, addon, signal } = this.#run
    const problem = `Watches and schedules are held up: ${messageOf(error)}`
    if (problem !== this.#problem && !signal.aborted) tenant.log('error', problem, addon)
    this.#problem = problem
    this.#notBefore = Date.now() + RETRY_MS
  }
}

interface Waiting {
  key: string
  time: number
  fire(): Promise<void>
}
