import type { Ctx } from '../ctx.js'
import type { Message } from '../model.js'
import type { InnerTurnOptions, InnerTurnResult } from './agent-types.js'
import { Answer, ask } from './ask.js'
import type { Hooks } from './hooks.js'
import { buildPrompt } from './prompt.js'
import { runRound } from './round.js'
import type { TurnState } from './turn-state.js'
import type { TurnCall } from './types.js'

/** The one tool loop: requests and calls by turns, until the model answers. `added` gets their messages. */
export async function runLoop(
  turn: TurnState,
  hooks: Hooks,
  { system, only, history = [], quiet, maxSteps = Number.POSITIVE_INFINITY }: InnerTurnOptions,
  added: Message[],
): Promise<Pick<InnerTurnResult, 'reason' | 'calls'>> {
  const { ctx } = hooks
  const calls: TurnCall[] = []
  for (let step = 1; turn.takeStep(); step++) {
    if (step > 1) await turn.parts.caughtUp()
    turn.signal.throwIfAborted()
    const offer = await buildPrompt(hooks, { ...turn.options, system, only, reply: step > 1 })
    const messages = [...history, inputOf(ctx), ...added]
    const question = { system: offer.system, tools: offer.commands, messages, quiet }
    const said = assistantMessage(ctx, '')
    const answer = new Answer()
    await ask(turn, hooks, question, answer).finally(() => {
      if (!answer.request) return
      ctx.output = said.content = answer.text
      if (answer.extra !== undefined) said.extra = answer.extra
      added.push(said)
    })
    if (answer.calls.length === 0) return { reason: answer.reason, calls }

    const sent = new Set(answer.request?.tools.map(({ name }) => name))
    const offered = offer.commands.filter(({ name }) => !turn.options.nativeTools || sent.has(name))
    const round = await runRound(turn, answer.calls, offered)
    said.toolCalls = round.toolCalls
    added.push(...round.results)
    calls.push(...round.calls)
    turn.signal.throwIfAborted()
    if (!(step < maxSteps)) break
  }
  return { reason: 'max-steps', calls }
}

/** A turn's first message. It follows the ctx, which any listener may change. */
export function inputOf({ input, inputName }: Ctx): Message {
  return { role: 'user', content: input, ...named(inputName) }
}

export function assistantMessage(
  { outputName }: Ctx,
  content: string,
): Message & { role: 'assistant' } {
  return { role: 'assistant', content, ...named(outputName) }
}

/** Some model APIs refuse a conversation that holds an empty message. */
export function withoutEmpty(messages: readonly Message[]): Message[] {
  return messages.filter((item) => item.role !== 'assistant' || item.content || item.toolCalls)
}

function named(name: string): { name?: string } {
  return name ? { name } : {}
}
