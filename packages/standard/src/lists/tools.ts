import type { Builtin } from '@addons/core/internal'
import declaration from '../addons/notepad/declaration.json' with { type: 'json' }
import notepad from '../addons/notepad/manifest.json' with { type: 'json' }
import { builtin } from '../builtin.js'
import { texts } from '../locale/texts.js'

/** Tools of the console. */
export const tools: Builtin[] = [
  builtin(notepad, declaration, async () => (await import('../addons/notepad/index.js')).Notepad, {
    texts,
  }),
]
