import type { Definition } from '../definition.js'

/** Commands that move a home into a database. */
export const DATABASE: Definition[] = []
