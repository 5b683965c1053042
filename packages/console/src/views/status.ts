import type { ErrorData } from '@addons/core'
import { ROUTE_POINT } from '@addons/core/internal/view'
import type { AddonInfo, Host } from '@addons/host'
import { Hono } from 'hono'
import { byAddon } from '../by-addon.js'
import { type RailView, railViews } from './rail.js'

/** One add-on in `/api/runtime/status`. */
export interface PluginStatus
  extends Pick<AddonInfo, 'id' | 'name' | 'type' | 'version' | 'enabled' | 'state'> {
  /** Whether it can be used now. It may still be waiting for its first use. */
  loaded: boolean
  error: ErrorData | null
  tools: string[]
  views: RailView[]
  routes: string[]
}

export function statusApi(host: Host): Hono {
  return new Hono().get('/status', async (c) => {
    const tools = byAddon(host.commands())
    const views = byAddon(await railViews(host))
    const routes = byAddon(host.contributions(ROUTE_POINT))
    const plugins = host.list().map(
      ({ id, name, type, version, enabled, state, error }): PluginStatus => ({
        ...{ id, name, type, version, enabled, state, error },
        loaded: state === 'ready' || state === 'active',
        tools: tools.get(id)?.map((command) => command.name) ?? [],
        views: views.get(id) ?? [],
        routes: routes.get(id)?.map(({ data }) => data.name) ?? [],
      }),
    )
    return c.json({ plugins })
  })
}
