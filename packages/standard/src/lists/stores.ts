import type { Builtin } from '@addons/core'

/** Vector stores. */
export const stores: Builtin[] = []
