import { createInterface } from 'node:readline'

const results = {
  initialize: {
    protocolVersion: '2025-11-25',
    capabilities: { tools: {} },
    serverInfo: { name: 'clock', version: '1.0.0' },
  },
  'tools/list': { tools: [{ name: 'tick', inputSchema: { type: 'object' } }] },
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method } = JSON.parse(line)
  const result = results[method]
  const answer = result ? { result } : { error: { code: -32601, message: 'No such method' } }
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }))
}
