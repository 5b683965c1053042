import type { Definition } from '../definition.js'

/** Commands that run workflows. */
export const WORKFLOWS: Definition[] = []
