import type { Builtin } from '@addons/core'

/** Agents. */
export const agents: Builtin[] = []
