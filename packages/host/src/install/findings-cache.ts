import { AddonError, type ErrorData } from '@addons/core'
import type { Location } from '../registry/locations.js'
import { Cache } from '../storage/cache.js'
import type { Findings } from './examine.js'

/** Stands for the add-on's folder in a message, which must stay true when the home moves. */
const FOLDER = '\0'

interface Entry extends Omit<Findings, 'problem'> {
  stamp: string
  problem?: ErrorData
}

/** Remembers what was found in each folder for as long as its stamp stays the same. */
export class FindingsCache extends Cache<Entry> {
  get(location: Location, stamp: string): Findings | undefined {
    const entry = this.entries.get(keyOf(location))
    if (entry?.stamp !== stamp) return undefined
    const { stamp: _, problem, ...findings } = entry
    if (!problem) return findings
    const message = problem.message.split(FOLDER).join(location.dir)
    return { ...findings, problem: new AddonError(problem.code, message, problem) }
  }

  set(location: Location, stamp: string, findings: Findings): void {
    const problem = findings.problem?.toJSON()
    if (problem) problem.message = problem.message.replaceAll(location.dir, FOLDER)
    this.put(keyOf(location), { ...findings, stamp, problem })
  }

  /** Forgets all but these. */
  keepOnly(locations: readonly Location[]): void {
    const keys = new Set(locations.map(keyOf))
    for (const key of this.entries.keys()) if (!keys.has(key)) this.forget(key)
  }
}

function keyOf({ type, id }: Location): string {
  return `${type}/${id}`
}
