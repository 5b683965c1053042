import { realpath } from 'node:fs/promises'
import { resolve } from 'node:path'
import type { ServeOptions } from '@addons/mcp/server'
import { usageError } from '../outcome.js'
import type { Session } from '../session.js'

const CLIENTS = new Map([
  [
    'claude',
    { key: 'mcpServers', file: 'claude_desktop_config.json (Settings, Developer, Edit Config)' },
  ],
  ['cursor', { key: 'mcpServers', type: 'stdio', file: '~/.cursor/mcp.json' }],
  ['vscode', { key: 'servers', type: 'stdio', file: '.vscode/mcp.json' }],
])

/** `addons mcp --config`. Paths are absolute, for a desktop client has no shell's PATH or folder. */
export async function printConfig(
  name: string,
  { only, search }: ServeOptions,
  session: Session,
): Promise<unknown> {
  const client = CLIENTS.get(name.toLowerCase())
  if (!client) {
    throw usageError(`There is no configuration for "${name}"`, {
      hint: `Choose from: ${[...CLIENTS.keys()].join(', ')}.`,
    })
  }
  const program = await realpath(process.argv[1] as string)
  const args = [program, 'mcp', '--home', resolve(await session.home())]
  if (only) args.push('--only', only.join(','))
  if (search) args.push('--search')
  // Clients start a server with few variables, and Linux finds the keychain by this one.
  const { DBUS_SESSION_BUS_ADDRESS } = process.env
  const env = DBUS_SESSION_BUS_ADDRESS ? { DBUS_SESSION_BUS_ADDRESS } : undefined
  const config = {
    [client.key]: { addons: { type: client.type, command: process.execPath, args, env } },
  }
  session.print(JSON.stringify(config, undefined, 2))
  session.note(`Add this to ${client.file}.`)
  if (process.env.ADDONS_SECRET_KEY) {
    session.note('To read stored secrets, the server also needs ADDONS_SECRET_KEY in "env".')
  }
  return config
}
