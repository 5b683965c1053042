// A server on the official SDK. Run as a program, it speaks only the newer era.
import { McpServer } from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'

export function build() {
  const server = new McpServer({ name: 'modern', version: '1' })
  const hello = () => ({ content: [{ type: 'text', text: 'hello' }] })
  server.registerTool('hello', {}, hello)
  server.registerTool('grow', {}, () => server.registerTool('grown', {}, hello) && hello())
  return server
}

if (process.argv[2] === 'stdio') serveStdio(build, { legacy: 'reject' })
