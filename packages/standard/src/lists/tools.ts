import type { Builtin } from '@addons/core'

/** Tools of the console. */
export const tools: Builtin[] = []
