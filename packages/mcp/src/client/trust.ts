import { AddonError } from '@addons/core'
import type { AddonFolder } from '@addons/host'

/** No server is confined, so a sandboxed add-on gets none. */
export function assertTrusted(folder: AddonFolder | undefined): void {
  if (!folder?.sandboxed) return
  const { id } = folder
  throw new AddonError('E_PERMISSION_DENIED', `${id} is sandboxed, and its MCP servers cannot be`, {
    hint: "To run a server with this program's full rights, add it yourself, as an MCP server of its own.",
    addon: id,
  })
}
