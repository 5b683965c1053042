import { definePoint } from './point.js'

/** The contribution point of MCP servers. Its data is `{ name, server }`, the latter as in `mcp.json`. */
export const MCP_SERVER_POINT = definePoint<{ name: string; server: unknown }>('mcp-server', {
  feature: 'mcpServers() from @addons/mcp/client',
  shipped: 'mcp.json',
})

/** Where the feature that runs those servers lists them, with their tools. */
export const MCP_SERVER_INFO_POINT = definePoint<object>('mcp-server-info')

/** Matches an option's placeholder in a server's `env` or `headers`, and captures its name. */
export const OPTION_PLACEHOLDER = /\$\{option:([^}]+)\}/g

/** What stands for an option's value in a server's `env` or `headers`. */
export function optionPlaceholder(name: string): string {
  return `\${option:${name}}`
}
