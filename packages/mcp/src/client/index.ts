export { checkServer, MCP_FILE, type ServerDefinition } from './definition.js'
export { listMcpServers, mcpServers } from './feature.js'
export type { McpServerInfo } from './server.js'
