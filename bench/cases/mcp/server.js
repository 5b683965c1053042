// The peer: a plain server on the official SDK, with as many tools as its argument says.
import { McpServer } from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import * as z from 'zod'

serveStdio(() => {
  const server = new McpServer({ name: 'adder', version: '1.0.0' })
  for (let index = 0; index < Number(process.argv[2]); index++) {
    server.registerTool(
      `add_${index}`,
      { description: 'Adds two numbers.', inputSchema: z.object({ a: z.number(), b: z.number() }) },
      ({ a, b }) => ({ content: [{ type: 'text', text: String(a + b) }] }),
    )
  }
  return server
})
