import type { Builtin } from '@addons/core'

/** Loaders of files and web sources. */
export const loaders: Builtin[] = []
