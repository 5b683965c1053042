import type { Definition } from '../definition.js'

/** Commands that keep installed add-ons current and whole. */
export const UPKEEP: Definition[] = []
