import type { Builtin } from '@addons/core'

/** Web search. */
export const search: Builtin[] = []
