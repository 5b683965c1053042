import type { Definition } from '../definition.js'

/** The command that serves the console. */
export const SERVING: Definition[] = []
