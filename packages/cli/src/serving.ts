import { once } from 'node:events'
import { usageError } from './outcome.js'
import type { Session } from './session.js'

/** Resolves when a server is told to stop. */
export async function interrupted({ signal }: Session): Promise<void> {
  if (!signal.aborted) await once(signal, 'abort')
}

/** The port that an option names. */
export function portIn(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text)
  throw usageError(`"${text}" is not a port`, {
    hint: 'Give a number up to 65535, or 0 for any free port.',
  })
}
