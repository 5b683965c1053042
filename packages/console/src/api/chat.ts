import { Hono } from 'hono'
import * as z from 'zod'
import type { ConsoleContext } from '../context.js'
import { body, checked, streamItems } from '../http.js'
import { Saved } from './chat/saved.js'
import { describeSetup, listModels } from './chat/setup.js'
import { speechApi } from './chat/speech.js'
import { Turns } from './chat/turns.js'
import type { ModelListing, TurnItem } from './chat/types.js'

export type * from './chat/types.js'

const name = z.string().min(1)

/** A form, since it may hold files. The message is one too, which keeps its line breaks as they are. */
const TURN = z.object({
  conversation: name.max(200),
  message: z.file(),
  model: name.optional(),
  agent: name.optional(),
  index: name.optional(),
  inspect: z.stringbool().optional(),
  'files[]': z.array(z.file()).default([]),
})
const SAVED = z.object({ id: name, before: z.coerce.number().int().min(0).optional() })

/** Turns, approvals, saved conversations and speech. */
export function chatApi({ host, broadcast, defer }: ConsoleContext): Hono {
  const turns = new Turns(host)
  const saved = new Saved(host)
  defer(() => turns.stop())
  return new Hono()
    .get('/setup', async (c) => c.json(await describeSetup(host, c.req.query('agent'))))
    .get('/models', (c) =>
      streamItems<ModelListing>(c, host, (send, signal) => listModels(host, send, signal)),
    )
    .post('/turns', async (c) => {
      const form = checked(TURN, await c.req.parseBody().catch(() => undefined))
      const { 'files[]': files, ...request } = form
      const message = checked(z.string().regex(/\S/, 'It is empty'), await form.message.text())
      return streamItems<TurnItem>(c, host, (send, signal) =>
        turns
          .take({ ...request, message, files, send, signal })
          .finally(() => broadcast('chat.saved')),
      )
    })
    .post('/approvals/:id', async (c) => {
      const { approved } = await body(c, z.object({ approved: z.literal([true, false, 'always']) }))
      turns.approvals.answer(c.req.param('id'), approved)
      return c.json({})
    })
    .get('/conversations', async (c) => c.json(await saved.list()))
    .get('/conversation', async (c) => {
      const { id, before } = checked(SAVED, c.req.query())
      return c.json(await saved.turns(id, before))
    })
    .delete('/conversation', async (c) => {
      const { id } = await body(c, z.object({ id: name }))
      await turns.stop(id)
      await saved.delete(id)
      broadcast('chat.saved')
      return c.json({})
    })
    .route('/', speechApi(host))
}
