import { transcribe } from '@addons/audio'
import type { Session } from '../session.js'

/** `addons transcribe` */
export async function run(
  { file, provider }: { file: string; provider?: string },
  session: Session,
): Promise<unknown> {
  const host = await session.openHost()
  const heard = await transcribe(host, file, { provider, signal: session.signal })
  if (!provider) session.note(`Transcribed by ${heard.provider}.`)
  if (heard.text) session.print(heard.text)
  else session.note('No words were heard.')
  return { text: heard.text }
}
