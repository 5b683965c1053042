import type { Definition } from '../definition.js'

/** Commands that use MCP servers as add-ons. */
export const MCP_SERVERS: Definition[] = [
  {
    usage: 'add <id> [command...]',
    summary: 'Use an MCP server, whose tools become commands',
    details:
      'Give its command after "--", or its --url. It becomes an add-on, so list, config, enable and disable work on it.',
    options: {
      '--env <NAME=value>...': 'A variable for the server, kept as a setting',
      '--secret <NAME>...':
        'A secret that it needs: read from your variable of that name, or given with config set',
      '--url <url>': 'The address of a streamable HTTP server',
      '--header <header>...':
        'A header, as "Name: value", kept encrypted. The value may name a --secret',
      '--sandbox': 'Confine the program. --read, --write and --net imply this',
      '--read <path>...': 'A file or folder that it may read',
      '--write <path>...': 'A file or folder that it may read and write',
      '--net <host>...': 'A host, or host:port, that it may connect to',
    },
    examples: [
      'addons mcp add files --write ~/notes -- npx -y @modelcontextprotocol/server-filesystem ~/notes',
      `addons mcp add tracker --url https://example.com/mcp --secret TOKEN --header 'Authorization: Bearer \${TOKEN}'`,
    ],
    load: () => import('../commands/mcp-add.js'),
  },
  {
    usage: 'remove <id>',
    summary: 'Remove a server that was added',
    options: { '--purge': 'Also delete its settings, secrets and data' },
    examples: ['addons mcp remove files'],
    load: () => import('../commands/mcp-remove.js'),
  },
  {
    usage: 'list',
    summary: 'List the MCP servers of the enabled add-ons',
    examples: ['addons mcp list'],
    load: () => import('../commands/mcp-list.js'),
  },
]
