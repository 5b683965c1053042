import type { Definition } from '../definition.js'

/** Commands that search the web. */
export const SEARCH: Definition[] = []
