import type { Definition } from '../definition.js'

/** Commands that serve add-ons over MCP. */
export const MCP: Definition[] = []
