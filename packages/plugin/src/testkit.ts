import { AddonError, type AddonSource, suggest } from '@addons/core/internal'
import {
  type Contributions,
  fetchRoute,
  RAIL_POINT,
  type RailData,
  type RemoteView,
  type ViewData,
  viewIn,
} from '@addons/core/internal/view'
import { type Kit as BaseKit, createKit, type KitOptions } from '@addons/core/testkit'
import { pluginKind } from './kind.js'

export type { KitOptions, PlayedTurn, PlayOptions, Step } from '@addons/core/internal/testkit'

/** One plugin in the real kernel. */
export interface Kit extends BaseKit {
  /** What `addView` has declared. */
  views(): RailData[]
  /** Opens a view as the console would, with no browser. */
  view(id: string): Promise<RemoteView>
  /** Sends a request to the plugin's routes, with a path such as `/items?limit=2`. */
  fetch(path: string, init?: RequestInit): Promise<Response>
}

/**
 * Runs a plugin in the real kernel, in memory and under any test runner. Close the kit when the test
 * ends: that is when it fails a plugin that has left something behind.
 */
export async function testPlugin(plugin: AddonSource, options?: KitOptions): Promise<Kit> {
  const kit = await createKit(pluginKind, plugin, options)
  return Object.assign(kit, viewsOf(kit.kernel, kit.id))
}

/** The ways to reach one plugin's views and routes, in a kernel or a host. */
export function viewsOf(source: Contributions, plugin: string): Omit<Kit, keyof BaseKit> {
  const offers = () => source.contributions(RAIL_POINT).filter(({ addon }) => addon === plugin)
  return {
    views: (): RailData[] => offers().map(({ data }) => data),

    async view(id: string): Promise<RemoteView> {
      const offer = offers().find(({ data }) => data.name === id)
      if (!offer) {
        const names = offers().map(({ data }) => data.name)
        throw new AddonError('E_NOT_FOUND', `There is no view "${id}"`, {
          hint: suggest(id, names),
        })
      }
      const view = viewIn({ id: plugin, kernel: source }, await offer.invoke<ViewData>())
      await view.render()
      return view
    },

    fetch(path: string, init?: RequestInit): Promise<Response> {
      const { origin, pathname, search } = new URL(path, 'http://localhost')
      const request = new Request(`${origin}/api/plugins/${plugin}${pathname}${search}`, init)
      return fetchRoute(source, plugin, pathname, request)
    },
  }
}
