import type { Definition } from '../definition.js'

/** Commands that let a model build add-ons. */
export const DEVKIT: Definition[] = []
