import { createHost } from '@addons/host'
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { serve } from '@hono/node-server'
import { createApp } from './app.js'
import { Gists } from './gists.js'

const { OPENAI_BASE_URL, OPENAI_API_KEY, OPENAI_MODEL, GITHUB_API_URL, PORT } = process.env
if (!OPENAI_MODEL || !(OPENAI_BASE_URL || OPENAI_API_KEY)) {
  console.error('Set OPENAI_MODEL, and OPENAI_API_KEY or, for another server, OPENAI_BASE_URL.')
  process.exit(1)
}
const baseURL = OPENAI_BASE_URL || 'https://api.openai.com/v1'
const apiKey = OPENAI_API_KEY || 'none'
const model = OPENAI_MODEL
// On Chat Completions, OpenAI's current models take tools only if they do not reason.
const extra = /^gpt-(5\.6|6)/.test(model) ? { reasoning_effort: 'none' as const } : {}

async function main(): Promise<void> {
  // With no home, and an add-on that is part of the app, nothing is written to disk.
  const host = await createHost()
  await host.add(Gists, { manifest: { id: 'gists' } })
  const provider = createOpenAICompatible({
    name: 'openai',
    baseURL,
    apiKey,
    transformRequestBody: (body) => ({ ...body, ...extra }),
  })
  const app = createApp(host, provider(model), GITHUB_API_URL || 'https://api.github.com')
  serve({ fetch: app.fetch, hostname: '127.0.0.1', port: Number(PORT || 3000) }, ({ port }) =>
    console.log(`http://127.0.0.1:${port}`),
  )
}

void main()
