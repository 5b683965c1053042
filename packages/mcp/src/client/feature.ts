import { MCP_SERVER_INFO_POINT, MCP_SERVER_POINT } from '@addons/core/internal'
import { CHANGE_POINT, type Change } from '@addons/core/internal/kernel'
import type { Host, Tenant } from '@addons/host'
import { describeServers } from './definition.js'
import { ID, Imports } from './imports.js'
import type { McpServerInfo } from './server.js'

/** The feature that makes commands of the tools of add-ons' MCP servers. */
export function mcpServers(): (host: Tenant) => Promise<() => Promise<void>> {
  return async (host) => {
    host.serve(MCP_SERVER_POINT)
    const imports = new Imports(host)
    await imports.follow({ cause: 'start', started: false })
    const detach = await host.attach(ID, {
      contributions: [
        { point: CHANGE_POINT, data: {}, handler: (change: Change) => imports.follow(change) },
        { point: MCP_SERVER_INFO_POINT, data: {}, handler: () => imports.list() },
      ],
    })
    const unwatch = host.onChange(() => imports.lookSoon())
    const unsay = (host as Partial<Host>).onConsent?.(describeServers)
    return async () => {
      unsay?.()
      unwatch()
      detach()
      await imports.close()
    }
  }
}

/** The servers of the enabled add-ons. It starts none, and finds none in a host without the feature. */
export async function listMcpServers(host: Tenant): Promise<McpServerInfo[]> {
  const source = host.contributions(MCP_SERVER_INFO_POINT).find(({ addon }) => addon === ID)
  return (await source?.invoke<McpServerInfo[]>()) ?? []
}
