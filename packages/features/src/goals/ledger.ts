import { AddonError, isRecord } from '@addons/core/internal'
import { ADDON_KEYS, addonKey, type Format, type Tenant, versioned } from '@addons/host'
import type { Schedule, Watch } from '@addons/plugin/goals'
import { LIMITS } from './limits.js'
import { iso } from './times.js'

const RECORD = 'goals'

/** The start of the id that a goal loop's watch and schedule share. */
export const LOOP_PREFIX = 'goal-loop:'

interface Stored {
  /** Tells a job from the one that replaces it. */
  serial: string
  /** A digest of its definition. */
  digest: string
}

export type StoredWatch = Watch & Stored & { unchanged: number }
export type StoredSchedule = Schedule & Stored & { max_turns?: number }
export type Job = StoredWatch | StoredSchedule

/** All of one add-on's jobs. They are one record, so both halves of a goal loop change at once. */
export interface Ledger {
  /** How often the id had been uninstalled when these were stored. */
  generation: number
  watches: StoredWatch[]
  schedules: StoredSchedule[]
}

const FORMAT: Format<Ledger> = {
  version: 1,
  empty: () => ({ generation: 0, watches: [], schedules: [] }),
  check: ({ watches, schedules }) =>
    [watches, schedules].every((jobs) => Array.isArray(jobs) && jobs.every(isJob))
      ? undefined
      : '"watches" and "schedules" must be lists of objects, each with an id and a valid "next_at"',
}

function isJob(job: unknown): boolean {
  if (!isRecord(job) || typeof job.id !== 'string') return false
  return job.next_at === undefined || !Number.isNaN(Date.parse(String(job.next_at)))
}

/** The ids of the add-ons that have stored jobs. */
export async function owners({ store }: Tenant): Promise<string[]> {
  return (await store.keys(ADDON_KEYS)).flatMap((key) => ownerOf(key) ?? [])
}

/** The add-on whose ledger has this key, if it is a ledger's. */
export function ownerOf(key: string): string | undefined {
  const [, addon = ''] = key.split('/')
  return key === addonKey(addon, RECORD) ? addon : undefined
}

export async function readLedger(tenant: Tenant, addon: string): Promise<Ledger> {
  const ledger = await versioned(tenant.store, addonKey(addon, RECORD), FORMAT).get()
  tidy(ledger, await tenant.generation(addon))
  return ledger
}

/** Edits a ledger atomically among all hosts, and gives what `change` returns. */
export async function changeLedger<Result>(
  tenant: Tenant,
  addon: string,
  change: (ledger: Ledger) => Result,
): Promise<Result> {
  const generation = await tenant.generation(addon)
  let result: Result | undefined
  await versioned(tenant.store, addonKey(addon, RECORD), FORMAT).update((ledger) => {
    tidy(ledger, generation)
    result = change(ledger)
  })
  return result as Result
}

/** Adds a job, in the place of any with its id. */
export function put<Kind extends Job>(jobs: Kind[], job: Kind): Kind {
  remove(jobs, job.id)
  if (jobs.filter(({ status }) => status === 'active').length >= LIMITS.jobs) {
    throw new AddonError(
      'E_TOO_LARGE',
      `${job.addon} may have only ${LIMITS.jobs} active watches and ${LIMITS.jobs} active schedules`,
      { hint: 'Cancel some, or give an id, so that each replaces the last.', addon: job.addon },
    )
  }
  jobs.push(job)
  return job
}

/** Removes a job, and says whether there was one. */
export function remove(jobs: Job[], id: string): boolean {
  const index = jobs.findIndex((job) => job.id === id)
  if (index >= 0) jobs.splice(index, 1)
  return index >= 0
}

/** The stored form of `job`, unless that was cancelled or replaced. */
export function current<Kind extends Job>(jobs: Kind[], job: Kind): Kind | undefined {
  return jobs.find(({ serial }) => serial === job.serial)
}

export function finish<Kind extends Job>(job: Kind, status: Kind['status']): void {
  job.status = status
  job.next_at = undefined
  job.finished_at = iso(Date.now())
}

export function isLoop({ id }: { id: string }): boolean {
  return id.startsWith(LOOP_PREFIX)
}

/** A watch as add-ons and operators see it. */
export function showWatch({ serial, digest, unchanged, ...watch }: StoredWatch): Watch {
  return watch
}

/** A schedule as add-ons and operators see it. */
export function showSchedule({ serial, digest, ...schedule }: StoredSchedule): Schedule {
  return schedule
}

/** Drops what an uninstalled add-on left, and what finished long ago. */
function tidy(ledger: Ledger, generation: number): void {
  const isOrphaned = ledger.generation < generation
  ledger.generation = Math.max(ledger.generation, generation)
  ledger.watches = isOrphaned ? [] : recent(ledger.watches)
  ledger.schedules = isOrphaned ? [] : recent(ledger.schedules)
}

function recent<Kind extends Job>(jobs: Kind[]): Kind[] {
  const since = iso(Date.now() - LIMITS.keptMs)
  const finished = jobs.filter(({ finished_at = '' }) => finished_at > since).slice(-LIMITS.jobs)
  return jobs.filter((job) => job.status === 'active' || finished.includes(job))
}
