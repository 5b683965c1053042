import { AddonError, type CommandData } from '@addons/core'
import { addonKey, type Store } from '@addons/host'

const FORMAT = 1

/** What was learnt of a server when it last ran. */
export interface ToolRecord {
  /** A hash of the files, definition and settings that it had. */
  basis: string
  tools: CommandData[]
  /** Why its tools could not be read, and when that was. */
  failure?: { message: string; at: number }
}

interface Stored {
  format: number
  servers: [name: string, record: ToolRecord][]
}

/** The records of an add-on's servers, by their names. */
export async function readRecords(store: Store, addon: string): Promise<Map<string, ToolRecord>> {
  return new Map(checked(await store.get<Stored>(keyOf(addon)), addon)?.servers)
}

export async function writeRecords(
  store: Store,
  addon: string,
  servers: Stored['servers'],
): Promise<void> {
  await store.update<Stored>(keyOf(addon), (stored) => {
    checked(stored, addon)
    return { format: FORMAT, servers }
  })
}

function checked(stored: Stored | undefined, addon: string): Stored | undefined {
  if (!stored || stored.format <= FORMAT) return stored
  throw new AddonError(
    'E_FORMAT_NEWER',
    `The MCP tools of ${addon} were recorded by a newer version`,
    {
      hint: 'Update this program.',
    },
  )
}

function keyOf(addon: string): string {
  return addonKey(addon, 'mcp-tools')
}
