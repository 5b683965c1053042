import type { Definition } from '../definition.js'

/** Commands that list models. */
export const MODELS: Definition[] = []
