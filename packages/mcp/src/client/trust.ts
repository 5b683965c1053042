import { AddonError } from '@addons/core'
import type { AddonFolder, Store } from '@addons/host'

/**
 * Notes that an add-on was enabled with its `permissions`, which takes trust, or forgets that. Being
 * enabled proves nothing later, since an update or a reload can bring permissions too.
 */
export async function setTrusted(store: Store, addon: string, trusted: boolean): Promise<void> {
  if (trusted === (await isTrusted(store, addon))) return
  await store.update(keyOf(addon), () => (trusted ? { format: 1 } : undefined))
}

/** No server has a sandbox, so an add-on that asks for one gets no server unless it was trusted. */
export async function assertTrusted(store: Store, folder: AddonFolder | undefined): Promise<void> {
  if (!folder?.manifest?.permissions || (await isTrusted(store, folder.id))) return
  const { id } = folder
  const fix = `disable it, then run: addons enable ${id} --trust`
  throw new AddonError(
    'E_NO_SANDBOX',
    `${id} declares permissions, and its MCP servers have no sandbox`,
    {
      hint: `To run them with this program's full rights, ${fix}`,
      addon: id,
    },
  )
}

async function isTrusted(store: Store, addon: string): Promise<boolean> {
  return (await store.get(keyOf(addon))) !== undefined
}

function keyOf(addon: string): string {
  return `mcp-trust/${addon}`
}
