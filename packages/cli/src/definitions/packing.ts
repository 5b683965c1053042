import type { Definition } from '../definition.js'

/** Commands that make an add-on ready to publish. */
export const PACKING: Definition[] = []
