import type { Definition } from '../definition.js'
import { MCP_SERVERS } from './mcp-servers.js'

/** Commands that serve add-ons over MCP. */
export const MCP: Definition[] = [
  {
    usage: 'mcp',
    summary: 'Serve the enabled commands to an MCP client',
    details:
      'It serves over standard input and output, or with --http on loopback. There, clients need the token that is printed, which ADDONS_MCP_TOKEN can fix.',
    options: {
      '--http <port>': 'Serve over streamable HTTP; 0 picks a free port',
      '--only <ids>...': 'Serve only these add-ons, separated by commas',
      '--search': 'List tools that search and run the commands, in place of them all',
      '--config <client>': 'Print the configuration for claude, cursor or vscode, and exit',
    },
    examples: ['addons mcp --config claude', 'addons mcp --http 8808 --only greeter,notes'],
    load: () => import('../commands/mcp.js'),
    subcommands: MCP_SERVERS,
  },
]
