import { randomUUID } from 'node:crypto'
import type { Host } from '@addons/host'
import { forAiSdk } from '@addons/host/ai-sdk'
import { generateText, type LanguageModel, type ModelMessage } from 'ai'
import { type Context, Hono } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { HTTPException } from 'hono/http-exception'
import { z } from 'zod'

const MOST_BYTES = 1024 * 1024
const SignUp = z.object({ token: z.string().min(1) })
const Chat = z.object({ message: z.string().min(1) })
const Answer = z.object({ approved: z.boolean() })

interface User {
  tenant: string
  /** A turn that waits for approval. It stays here, so a client cannot change what it approves. */
  waiting?: { id: string; messages: ModelMessage[]; approvalIds: string[] }
}

/** The HTTP API: sign up with a token, chat, and answer for destructive calls. */
export function createApp(host: Host, model: LanguageModel, apiUrl: string): Hono {
  // In place of your own accounts and sign-in.
  const users = new Map<string, User>()

  function signedIn(context: Context): User {
    const user = users.get(context.req.header('authorization')?.replace(/^Bearer /i, '') ?? '')
    return user ?? refuse(401, 'Send the key from POST /users as a bearer token.')
  }

  async function turn(context: Context, user: User, messages: ModelMessage[]): Promise<Response> {
    const tenant = await host.tenant(user.tenant, { env: { GITHUB_API_URL: apiUrl } })
    const { text, content, response } = await generateText({
      model,
      messages,
      abortSignal: context.req.raw.signal,
      ...(await forAiSdk(tenant, { system: "You look after the user's gists." })),
    })
    const requests = content.filter((part) => part.type === 'tool-approval-request')
    if (requests.length === 0) return context.json({ text })
    user.waiting = {
      id: randomUUID(),
      messages: [...messages, ...response.messages],
      approvalIds: requests.map(({ approvalId }) => approvalId),
    }
    const calls = requests.map(({ toolCall }) => ({
      name: toolCall.toolName,
      args: toolCall.input,
    }))
    return context.json({ text, approval: { id: user.waiting.id, calls } }, 202)
  }

  return new Hono()
    .use(bodyLimit({ maxSize: MOST_BYTES }))
    .post('/users', async (context) => {
      const { token } = await read(context, SignUp)
      const [key, name] = [randomUUID(), randomUUID()]
      const tenant = await host.tenant(name)
      await tenant.settings.set('gists', 'token', token)
      users.set(key, { tenant: name })
      return context.json({ key }, 201)
    })
    .post('/chat', async (context) => {
      const user = signedIn(context)
      const { message } = await read(context, Chat)
      return turn(context, user, [{ role: 'user', content: message }])
    })
    .post('/approvals/:id', async (context) => {
      const user = signedIn(context)
      const { approved } = await read(context, Answer)
      const { waiting } = user
      if (waiting?.id !== context.req.param('id')) refuse(404, 'No such approval is waiting.')
      user.waiting = undefined
      const content = waiting.approvalIds.map(
        (approvalId) => ({ type: 'tool-approval-response', approvalId, approved }) as const,
      )
      return turn(context, user, [...waiting.messages, { role: 'tool', content }])
    })
}

async function read<Body>(context: Context, schema: z.ZodType<Body>): Promise<Body> {
  const json = await context.req.json().catch(() => refuse(400, 'The body must be JSON.'))
  const body = schema.safeParse(json)
  return body.success ? body.data : refuse(400, z.prettifyError(body.error))
}

function refuse(status: 400 | 401 | 404, error: string): never {
  throw new HTTPException(status, { res: Response.json({ error }, { status }) })
}
