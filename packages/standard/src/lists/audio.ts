import type { Builtin } from '@addons/core'

/** Speech, in and out. */
export const audio: Builtin[] = []
