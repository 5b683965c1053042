import type { Definition } from '../definition.js'

/** Commands that run an add-on while it is written. */
export const DEVELOPING: Definition[] = []
