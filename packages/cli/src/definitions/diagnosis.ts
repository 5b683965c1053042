import type { Definition } from '../definition.js'

/** Commands that examine a home and choose its profile. */
export const DIAGNOSIS: Definition[] = []
