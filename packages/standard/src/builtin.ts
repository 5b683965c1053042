import type { Builtin, Declaration } from '@addons/core/internal'

/** One of our add-ons, from its manifest and its recorded declaration. */
export function builtin(
  manifest: object,
  declaration: object,
  load: Builtin['load'],
  { enabled = true, texts }: Pick<Builtin, 'enabled' | 'texts'> = {},
): Builtin {
  return {
    manifest: manifest as Builtin['manifest'],
    declaration: declaration as Declaration,
    load,
    enabled,
    texts,
  }
}
