import type { Definition } from '../definition.js'

/** Commands that turn an add-on into a package for other hosts. */
export const EXPORTING: Definition[] = []
