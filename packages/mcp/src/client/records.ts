import type { CommandData } from '@addons/core/internal'
import { addonKey, type Store, type Versioned, versioned } from '@addons/host'

/** What was learnt of a server when it last ran. */
export interface ToolRecord {
  /** A hash of the files, definition and settings that it had. */
  basis: string
  tools: CommandData[]
  /** Why its tools could not be read, and when that was. */
  failure?: { message: string; at: number }
}

interface Stored {
  servers: [name: string, record: ToolRecord][]
}

/** The records of an add-on's servers, by their names. */
export async function readRecords(store: Store, addon: string): Promise<Map<string, ToolRecord>> {
  return new Map((await recordOf(store, addon).get()).servers)
}

export async function writeRecords(
  store: Store,
  addon: string,
  servers: Stored['servers'],
): Promise<void> {
  await recordOf(store, addon).update(() => ({ servers }))
}

function recordOf(store: Store, addon: string): Versioned<Stored> {
  return versioned<Stored>(store, addonKey(addon, 'mcp-tools'), {
    version: 1,
    empty: () => ({ servers: [] }),
    check: ({ servers }) => (Array.isArray(servers) ? undefined : '"servers" must be a list'),
  })
}
