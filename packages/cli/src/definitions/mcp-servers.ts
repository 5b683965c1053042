import type { Definition } from '../definition.js'

/** Commands that use MCP servers as add-ons. */
export const MCP_SERVERS: Definition[] = []
