import type { Builtin } from '@addons/core'

/** Chat services. */
export const channels: Builtin[] = []
