// A stand-in server whose tools reach for files, hosts and variables. It stays after its input ends.
const { readFileSync } = require('node:fs')

const calls = {
  read: ({ path }) => readFileSync(path, 'utf8'),
  get: async ({ url }) => (await fetch(url)).text(),
  env: () => JSON.stringify(process.env),
}
const result = (text, isError) => ({ content: [{ type: 'text', text }], isError })
const methods = {
  initialize: () => ({
    protocolVersion: '2025-06-18',
    capabilities: { tools: {} },
    serverInfo: { name: 'reaching', version: '1' },
  }),
  'tools/list': () => ({
    tools: Object.keys(calls).map((name) => ({ name, inputSchema: { type: 'object' } })),
  }),
  async 'tools/call'({ name, arguments: args }) {
    try {
      return result(await calls[name](args), false)
    } catch (error) {
      return result(error.message, true)
    }
  },
}

setTimeout(() => {}, 60_000)
require('node:readline')
  .createInterface({ input: process.stdin })
  .on('line', async (line) => {
    const { id, method, params } = JSON.parse(line)
    const answer = await methods[method]?.(params)
    if (answer) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: answer }))
  })
