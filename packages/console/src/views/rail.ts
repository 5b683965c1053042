import { AddonError, resolveText } from '@addons/core'
import type { Mounted } from '@addons/core/internal/kernel'
import { fetchRoute, RAIL_POINT, type RailData, type ViewData } from '@addons/core/internal/view'
import type { Host } from '@addons/host'
import { Hono } from 'hono'
import type { Views } from './views.js'

/** A view that an add-on offers on the rail, or in the place of the chat. */
export interface RailView {
  addon: string
  id: string
  label: string
  icon?: string
  slot?: 'chat'
}

interface Offer extends RailData {
  addon: string
  path?: string
  code?: Mounted<RailData>
}

export function railApi(host: Host, views: Views): Hono {
  return new Hono()
    .get('/', async (c) => c.json(await railViews(host)))
    .post('/:addon/:id', async (c) => {
      const { addon, id } = c.req.param()
      const offer = offers(host).find((offer) => offer.addon === addon && offer.name === id)
      return c.json(views.register(addon, await open(host, offer, c.req.url)))
    })
}

/** What the enabled add-ons offer. Listing it runs none of them. */
export async function railViews(host: Host): Promise<RailView[]> {
  const lang = String(await host.settings.get('app', 'lang'))
  return offers(host).map(({ addon, name, label = name, icon, slot }) => ({
    addon,
    id: name,
    label: host.locale.trans(resolveText(label, lang), undefined, { addon }),
    icon,
    slot,
  }))
}

/** The views of manifests and of `addView`. One that is in both is one view, which the code shows. */
function offers(host: Host): Offer[] {
  const found = new Map<string, Offer>()
  for (const { id: addon, manifest } of host.folders()) {
    for (const { id: name, label, icon, path, slot } of manifest?.views ?? []) {
      const offer = { addon, name, label, icon, path }
      found.set(`${addon}/${name}`, slot === 'chat' ? { ...offer, slot } : offer)
    }
  }
  for (const code of host.contributions(RAIL_POINT)) {
    const key = `${code.addon}/${code.data.name}`
    found.set(key, { ...found.get(key), ...code.data, addon: code.addon, code })
  }
  return [...found.values()]
}

async function open(host: Host, offer: Offer | undefined, url: string): Promise<ViewData> {
  if (offer?.code) return offer.code.invoke<ViewData>()
  if (!offer?.path) {
    throw new AddonError('E_NOT_FOUND', 'No enabled add-on shows this view', {
      hint: 'A view in a manifest needs a path, or an addView() with the same id.',
    })
  }
  const { addon, path } = offer
  const data = { id: crypto.randomUUID(), actions: [] }
  const prefix = [`/plugins/${addon}/`, `/api/plugins/${addon}/`].find((at) => path.startsWith(at))
  if (!prefix) return { ...data, page: path.replace(/^\.?\//, '') }
  const address = new URL(`/api/plugins/${addon}/${path.slice(prefix.length)}`, url)
  const own = address.pathname.slice(`/api/plugins/${addon}`.length)
  return { ...data, html: await (await fetchRoute(host, addon, own, new Request(address))).text() }
}
