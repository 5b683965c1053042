import { isAddonError } from '@addons/core'
import { isChatCommand } from '@addons/features/chat-commands'
import type { Host, Message } from '@addons/host'
import { printError } from '../outcome.js'
import type { Session } from '../session.js'
import { ask } from '../terminal/prompt.js'
import { printHelp } from './help.js'
import { checkMaterial } from './material.js'
import { type TurnRequest, takeTurn } from './turn.js'

/** Failures that no later message can get past. */
const FATAL = [
  'E_MODEL_MISSING',
  'E_PROVIDER_UNKNOWN',
  'E_SETTING_MISSING',
  'E_INDEX_UNKNOWN',
  'E_INDEX_MISMATCH',
]

/** Takes turns until the user leaves. Nothing is stored unless `options` names a conversation. */
export async function converse(host: Host, options: TurnRequest, session: Session): Promise<void> {
  const messages: Message[] = []
  const images = new Map<string, Uint8Array>()
  let wasCommand = false
  const request: TurnRequest = {
    ...options,
    ...(options.conversation === undefined && { history: messages, images }),
    onNew() {
      messages.length = 0
      images.clear()
    },
    onMessages(added) {
      messages.push(...added)
      // They are in the conversation now, unless a command was sent without them.
      if (!wasCommand) request.attach = undefined
    },
  }
  await checkMaterial(host, options, session)
  const history: string[] = []
  session.note('Ctrl-C stops an answer. Ctrl-D or /exit leaves. /help lists commands.')
  for (;;) {
    const message = await session.interrupts.part(() =>
      ask(session, '>', { history }).catch(() => undefined),
    )
    const typed = message?.trim().toLowerCase()
    if (message === undefined || typed === '/exit') return
    if (typed === '/help') printHelp(host, session)
    if (typed === '' || typed === '/help') continue
    wasCommand = isChatCommand(host, message)
    try {
      await session.interrupts.part(() => takeTurn(host, message, request, session))
    } catch (error) {
      if (!isAddonError(error) || FATAL.includes(error.code) || session.signal.aborted) throw error
      if (error.code === 'E_CANCELLED') session.note('The turn was cancelled.')
      else printError(error, session)
    }
    session.note('')
  }
}
