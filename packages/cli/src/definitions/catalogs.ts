import type { Definition } from '../definition.js'

/** Commands that find add-ons in catalogs. */
export const CATALOGS: Definition[] = []
