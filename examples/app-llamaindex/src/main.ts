import { createInterface } from 'node:readline/promises'
import { fileURLToPath } from 'node:url'
import { type ApprovalRequest, createHost } from '@addons/host'
import { forLlamaIndex } from '@addons/host/llamaindex'
import { OpenAI } from '@llamaindex/openai'
import { agent } from '@llamaindex/workflow'

const { OPENAI_BASE_URL, OPENAI_API_KEY, OPENAI_MODEL, ADDONS_HOME } = process.env
if (!OPENAI_MODEL || !(OPENAI_BASE_URL || OPENAI_API_KEY)) {
  console.error('Set OPENAI_MODEL, and OPENAI_API_KEY or, for another server, OPENAI_BASE_URL.')
  process.exit(1)
}
const baseURL = OPENAI_BASE_URL || 'https://api.openai.com/v1'
const apiKey = OPENAI_API_KEY || 'none'
const model = OPENAI_MODEL
// On Chat Completions, OpenAI's current models take tools only if they do not reason.
const extra = /^gpt-(5\.6|6)/.test(model) ? { reasoning_effort: 'none' as const } : {}
const system = 'You keep notes for the user.'
const prompt = process.argv.slice(2).join(' ') || 'Note that I like tea, then list my notes.'

async function approve({ name, args }: ApprovalRequest): Promise<boolean> {
  if (!process.stdin.isTTY) return false
  const terminal = createInterface(process.stdin, process.stderr)
  const answer = await terminal.question(`Run ${name} ${JSON.stringify(args)}? [y/N] `)
  terminal.close()
  return /^y/i.test(answer)
}

const host = await createHost({ home: ADDONS_HOME || undefined })
try {
  const notes = fileURLToPath(new URL('../../notes', import.meta.url))
  // It is our own, so it may run without its sandbox on a machine that has none.
  if (!host.list().some(({ id }) => id === 'notes'))
    await host.install(notes, { enable: true, trust: true })

  const assistant = agent({
    // Its own `reasoningEffort` drops 'none', and its type for these options lacks the field.
    llm: new OpenAI({ model, apiKey, baseURL, additionalChatOptions: extra as object }),
    ...(await forLlamaIndex(host, { system, approve })),
  })
  const { data } = await assistant.run(prompt)
  console.log(data.result)
} finally {
  await host.close()
}
