import type { Builtin } from '@addons/core'

/** File previews. */
export const previews: Builtin[] = []
