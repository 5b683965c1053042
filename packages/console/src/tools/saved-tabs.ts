import { type Format, type Store, type Versioned, versioned } from '@addons/host'
import type { SavedTab } from '@addons/tool/workspace'
import * as z from 'zod'

export const Column = z.union([z.literal(0), z.literal(1)])

const Saved = z.object({
  tabs: z.array(
    z.object({
      id: z.string(),
      tool: z.string(),
      dataId: z.int().positive(),
      columnIdx: Column,
      title: z.string(),
      customName: z.string().optional(),
      selected: z.number(),
      used: z.number(),
    }),
  ),
})

const FORMAT: Format<{ tabs: SavedTab[] }> = {
  version: 1,
  empty: () => ({ tabs: [] }),
  check: (record) => (Saved.safeParse(record).success ? undefined : '"tabs" is not a list of tabs'),
}

/** The record of the open tabs. */
export function savedTabs(store: Store): Versioned<{ tabs: SavedTab[] }> {
  return versioned(store, 'console/workspace', FORMAT)
}
