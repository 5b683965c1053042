import { type WishRequest, WORKSPACE_SERVICE, type WorkspaceState } from '@addons/tool/workspace'
import { type Context, Hono } from 'hono'
import * as z from 'zod'
import type { ConsoleContext } from '../context.js'
import { body } from '../http.js'
import { workspaceOf } from '../tools/open-workspace.js'
import { Column } from '../tools/saved-tabs.js'
import type { OpenView, Views } from '../views/views.js'

/** The rail's entries, and the open tabs and dialogs. */
export type ToolsState = WorkspaceState<OpenView>

const Choice = z.discriminatedUnion('menu', [
  z.object({ menu: z.enum(['tools', 'toolbar']), tool: z.string(), id: z.string() }),
  z.object({ menu: z.literal('add'), tool: z.string(), column: Column, id: z.string().optional() }),
  z.object({ menu: z.literal('tab'), tab: z.string(), id: z.string() }),
])
const Move = z.object({ column: Column, index: z.int().optional() })
const Rename = z.object({ name: z.string().max(200) })
const Room = z.object({ narrow: z.boolean() })

export function toolsApi(context: ConsoleContext, views: Views): Hono {
  const open = workspaceOf(context, views)
  context.defer(
    context.host.provide(WORKSPACE_SERVICE, async (wish: WishRequest, addon) =>
      (await open()).grant(wish, addon),
    ),
  )
  const taken = new WeakSet<OpenView>()
  const state = async (c: Context): Promise<Response> => c.json((await open()).state)

  return (
    new Hono()
      .get('/', state)
      .get('/columns/:column{[01]}/menu', async (c) =>
        c.json(await (await open()).addMenu(c.req.param('column') === '1' ? 1 : 0)),
      )
      .get('/surfaces/:id/menu', async (c) =>
        c.json(await (await open()).tabMenu(c.req.param('id'))),
      )
      // A view ends with its frame, so each frame gets its own: after a page reload, or in a second window.
      .post('/surfaces/:id/view', async (c) => {
        const workspace = await open()
        const first = workspace.viewOf(c.req.param('id'))
        const free = first && !taken.has(first) && views.isOpen(first.key)
        const view = free ? first : await workspace.drawAnother(c.req.param('id'))
        taken.add(view)
        return c.json(view)
      })
      .post('/run', async (c) => {
        await (await open()).run(await body(c, Choice))
        return state(c)
      })
      .post('/room', async (c) => {
        await (await open()).setNarrow((await body(c, Room)).narrow)
        return state(c)
      })
      .post('/surfaces/:id/select', async (c) => {
        await (await open()).select(c.req.param('id'))
        return state(c)
      })
      .post('/surfaces/:id/use', async (c) => {
        await (await open()).use(c.req.param('id'))
        return state(c)
      })
      .post('/surfaces/:id/move', async (c) => {
        const { column, index } = await body(c, Move)
        await (await open()).move(c.req.param('id'), column, index)
        return state(c)
      })
      .post('/surfaces/:id/rename', async (c) => {
        await (await open()).rename(c.req.param('id'), (await body(c, Rename)).name)
        return state(c)
      })
      .post('/surfaces/:id/close', async (c) => {
        await (await open()).close(c.req.param('id'))
        return state(c)
      })
  )
}
