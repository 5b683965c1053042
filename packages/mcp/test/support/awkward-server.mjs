// A stand-in server of the older era, which does what the SDK's would refuse to.
import { appendFileSync } from 'node:fs'
import { createInterface } from 'node:readline'

const mark = (word) => appendFileSync(process.argv[2], `${word}\n`)
const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }))
const text = (text) => ({ content: [{ type: 'text', text }] })
const tool = (name, rest) => ({ name, inputSchema: { type: 'object' }, ...rest })

const tools = [
  tool('notes.find/@all'),
  tool('tags', {
    inputSchema: { type: 'object', properties: { tags: { type: 'array' } } },
    annotations: { destructiveHint: false },
  }),
  tool('scalar', { inputSchema: { type: 'string' } }),
  tool('wipe', { annotations: { destructiveHint: true } }),
  ...['env', 'fail', 'crash', 'grow', 'hang', 'picture'].map((name) =>
    tool(name, { annotations: { readOnlyHint: true } }),
  ),
]
const calls = {
  env: () => ({ content: [], structuredContent: { env: process.env, cwd: process.cwd() } }),
  fail: () => ({ ...text(`bad token ${process.env.TOKEN}`), isError: true }),
  picture: () => ({ content: [{ type: 'image', mimeType: 'image/png', data: 'AQID' }] }),
  tags({ arguments: args }) {
    if (args.tags?.includes('stubborn')) {
      process.on('SIGTERM', () => {})
      setTimeout(() => {}, 30_000)
      mark('stubborn')
    }
    return text('tags')
  },
  crash() {
    console.error('out of cheese')
    process.exit(3)
  },
  grow() {
    tools.push(tool('grown'))
    send({ method: 'notifications/tools/list_changed' })
    return text('grew')
  },
  hang({ _meta: { progressToken } }) {
    send({ method: 'notifications/progress', params: { progressToken, progress: 1, total: 2 } })
  },
}
const methods = {
  initialize: () => ({
    protocolVersion: '2025-06-18',
    capabilities: { tools: { listChanged: true } },
    serverInfo: { name: 'awkward', version: '1' },
  }),
  'tools/list'({ cursor = 0 } = {}) {
    const end = Number(cursor) + 3
    return {
      tools: tools.slice(Number(cursor), end),
      nextCursor: end < tools.length ? String(end) : undefined,
    }
  },
  'tools/call': (params) => (calls[params.name] ?? (() => text(params.name)))(params),
  'notifications/cancelled': () => mark('cancelled'),
}

mark(process.pid)
console.log('A banner that is not JSON')
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line)
  const result = methods[method]?.(params)
  if (result) send({ id, result })
}
