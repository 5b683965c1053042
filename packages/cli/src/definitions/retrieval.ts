import type { Definition } from '../definition.js'

/** Commands that fill and query indexes. */
export const RETRIEVAL: Definition[] = []
