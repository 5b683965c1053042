import { PERMISSION_KINDS } from '@addons/core/internal'
import type { AddonInfo, CatalogInfo, CatalogResults } from '@addons/host'
import { Hono } from 'hono'
import * as z from 'zod'
import { Changes } from '../addons/changes.js'
import { iconsOf, readIcon } from '../addons/icons.js'
import { showNotices } from '../addons/notices.js'
import { shownSource } from '../addons/uploads.js'
import type { ConsoleContext } from '../context.js'
import { body } from '../http.js'

export type { ChangeItem, Question } from '../addons/changes.js'
export type { Icon } from '../addons/icons.js'
export type { Notice } from '../addons/notices.js'

/** The catalogs, with all that they offer. */
export interface CatalogListing extends CatalogResults {
  catalogs: CatalogInfo[]
}

const text = z.string().trim().min(1)
const flag = z.boolean().optional()
const INSTALL = z.strictObject({
  source: text,
  ref: text.optional(),
  path: text.optional(),
  sha256: text.optional(),
  catalog: text.optional(),
  enable: flag,
  link: flag,
  force: flag,
  trust: flag,
})

const PERMISSION = z.strictObject({ permission: z.enum(PERMISSION_KINDS), value: z.string() })

/** How to install. An upload takes the same, less `source`, in its query. */
export type InstallRequest = z.infer<typeof INSTALL>

/** Lists, installs and changes add-ons. */
export function addonsApi(context: ConsoleContext): Hono {
  const { host } = context
  const changes = new Changes(context)
  showNotices(context)

  async function changed<T>(change: Promise<T>): Promise<T | object> {
    const result = await change
    context.broadcast('change')
    return result ?? {}
  }

  return new Hono()
    .get('/', (c) => {
      const icons = iconsOf(host)
      return c.json(host.list().map((addon) => ({ ...shown(addon), icon: icons.get(addon.id) })))
    })
    .get('/:id/icon', async (c) => c.json({ src: await readIcon(host, c.req.param('id')) }))
    .post('/install', async (c) => {
      const { source, ...options } = await body(c, INSTALL)
      return changes.stream(c, (hooks) => host.install(source, { ...options, ...hooks }))
    })
    .post('/upload', async (c) => {
      const { name = '', path, sha256, enable, force, trust } = c.req.query()
      const flags = { enable: enable === 'true', force: force === 'true', trust: trust === 'true' }
      const bytes = new Uint8Array(await c.req.arrayBuffer())
      return changes.stream(c, (hooks) =>
        host.upload({ name, bytes }, { path, sha256, ...flags, ...hooks }),
      )
    })
    .post('/questions/:id', async (c) => {
      const { agreed } = await body(c, z.object({ agreed: z.boolean() }))
      changes.questions.answer(c.req.param('id'), agreed)
      return c.json({})
    })
    .post('/updates', async (c) => {
      const { id, check } = await body(c, z.strictObject({ id: text.optional(), check: flag }))
      return changes.stream(c, (hooks) => host.update(id, { check, ...hooks }))
    })
    .get('/catalogs', async (c) => {
      const catalogs = await host.catalogs.list()
      const found =
        catalogs.length > 0
          ? await host.catalogs.search('', { signal: c.req.raw.signal })
          : { entries: [], problems: [] }
      return c.json({ catalogs, ...found } satisfies CatalogListing)
    })
    .post('/catalogs', async (c) => {
      const { location, trusted } = await body(c, z.strictObject({ location: text, trusted: flag }))
      return c.json(await changed(host.catalogs.add(location, { trusted })))
    })
    .delete('/catalogs', async (c) => {
      const { location } = await body(c, z.strictObject({ location: text }))
      return c.json(await changed(host.catalogs.remove(location)))
    })
    .post('/:id/enable', async (c) => {
      const { trust } = await body(c, z.strictObject({ trust: flag }))
      return changes.stream(c, (hooks) => host.enable(c.req.param('id'), { trust, ...hooks }))
    })
    .post('/:id/disable', async (c) => c.json(await changed(host.disable(c.req.param('id')))))
    .post('/:id/grant', async (c) => {
      const { permission, value } = await body(c, PERMISSION)
      return c.json(await changed(host.grant(c.req.param('id'), permission, value).then(shown)))
    })
    .post('/:id/revoke', async (c) => {
      const { permission, value } = await body(c, PERMISSION)
      return c.json(await changed(host.revoke(c.req.param('id'), permission, value).then(shown)))
    })
    .post('/:id/rollback', (c) =>
      changes.stream(c, (hooks) => host.rollback(c.req.param('id'), hooks)),
    )
    .post('/:id/remove', async (c) => {
      const options = await body(c, z.strictObject({ purge: flag }))
      return c.json(await changed(host.uninstall(c.req.param('id'), options)))
    })
}

function shown(addon: AddonInfo): AddonInfo {
  return { ...addon, source: addon.source && shownSource(addon.source) }
}
