import { findProvider } from '@addons/core/internal/kernel'
import type { Kit } from '@addons/core/testkit'
import { IndexClient } from './client.js'
import { STORE_POINT } from './shapes.js'

/** An index of the store in a kit. `store` chooses among several that one add-on has. */
export function indexIn(kit: Kit, name: string, store?: string): IndexClient {
  const stores = kit.kernel.contributions(STORE_POINT)
  const own = stores.find(({ addon }) => addon === kit.id)?.data.name
  return new IndexClient(findProvider(stores, store ?? own ?? kit.id, 'vector store'), name)
}

/** Stops the kit's add-on and constructs it again. Its files stay, and its memory does not. */
export async function reopen(kit: Kit): Promise<void> {
  await kit.kernel.renew(kit.id)
}
