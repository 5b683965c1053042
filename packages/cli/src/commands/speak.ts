import { speak } from '@addons/audio'
import { usageError } from '../outcome.js'
import type { Session } from '../session.js'
import { readInput } from '../terminal/input.js'

/** `addons speak` */
export async function run(
  { text, output, provider }: { text: string; output?: string; provider?: string },
  session: Session,
): Promise<unknown> {
  if (!output) throw usageError('There is no file to write', { hint: 'Add: -o speech.wav' })
  const { signal } = session
  const words = text === '-' ? await readInput(signal) : text
  const speech = await speak(await session.openHost(), words, { output, provider, signal })
  if (!provider) session.note(`Spoken by ${speech.provider}.`)
  session.print(`Wrote ${output}`)
  return speech
}
