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
  /** Without `hinted`, a tool that gave no hints was recorded as harmless. */
  servers: [name: string, record: ToolRecord & { hinted?: true }][]
}

/** The records of an add-on's servers, by their names. */
export async function readRecords(store: Store, addon: string): Promise<Map<string, ToolRecord>> {
  const { servers } = await recordOf(store, addon).get()
  return new Map(
    servers.map(([name, { hinted, ...record }]) => [name, hinted ? record : doubted(record)]),
  )
}

export async function writeRecords(
  store: Store,
  addon: string,
  records: [name: string, record: ToolRecord][],
): Promise<void> {
  await recordOf(store, addon).update(() => ({
    servers: records.map(([name, record]) => [name, { ...record, hinted: true }]),
  }))
}

/** The next start-up lists its tools again, and until then each waits for approval. */
function doubted({ tools }: ToolRecord): ToolRecord {
  return { basis: '', tools: tools.map((tool) => ({ ...tool, effect: 'destructive' })) }
}

function recordOf(store: Store, addon: string): Versioned<Stored> {
  return versioned<Stored>(store, addonKey(addon, 'mcp-tools'), {
    version: 1,
    empty: () => ({ servers: [] }),
    check: ({ servers }) => (Array.isArray(servers) ? undefined : '"servers" must be a list'),
  })
}
