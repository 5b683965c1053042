import { listMcpServers } from '@addons/mcp/client'
import type { Session } from '../session.js'

/** `addons mcp list` */
export async function run(_input: object, session: Session): Promise<unknown> {
  const servers = await listMcpServers(await session.openHost({ start: false }))
  if (servers.length === 0) {
    session.print('No enabled add-on has an MCP server. To add one, see: addons mcp add --help')
    return servers
  }
  await session.table(servers, [
    { title: 'ADD-ON', text: ({ addon }) => addon },
    { title: 'SERVER', text: ({ name }) => name },
    {
      title: 'STATE',
      text: ({ state }) => state,
      style: ({ state }) => (state === 'failed' ? 'red' : undefined),
    },
    { title: 'TOOLS', text: ({ tools }) => String(tools.length) },
    { title: 'COMMAND OR URL', text: ({ target }) => target, shrinks: true },
  ])
  if (!session.json) for (const { error } of servers) if (error) session.note(error)
  return servers
}
