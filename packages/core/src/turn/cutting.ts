import type { Message } from '../model.js'
import { applyCuts, BRIEF_TOKENS, type Cuts, isUsers, shortenResult } from './fit.js'
import { tokensIn } from './tokens.js'

const MOST_IN_SUMMARY = 2000

/**
 * Chooses where to cut a conversation that has outgrown its room. It aims at half of the room, so
 * that many turns pass before the start of what is sent changes again. It gives the cuts with old
 * results shortened, the place up to which messages must be summarised, and the tokens for that.
 */
export function cutOld(
  messages: readonly Message[],
  room: number,
  before: Cuts,
): { cuts: Cuts; start: number; tokens: number } {
  // The user's latest message is always sent whole.
  const input = messages.findLastIndex(isUsers)
  const round = unreadRound(messages)
  const newest = messages.filter((_, place) => place === input || place >= round)
  const free = room - tokensIn(newest.map(toBrief))
  // The tokens that all other messages should come to.
  const aim = Math.min(Math.max(room / 2 - tokensIn(newest), room / 3), free)

  /** The earliest place, from `first` on, after which the old messages take no more than `left` tokens. */
  const reachBack = (first: number, left: number, brief: number): number => {
    for (let place = round - 1; place >= first; place--) {
      if (place === input) continue
      const message = messages[place] as Message
      left -= tokensIn([place < brief ? toBrief(message) : message])
      if (left < 0) return place + 1
    }
    return first
  }

  // The results that have been read are shortened, except for the most recent.
  const recent = Math.min(reachBack(before.brief, aim / 2, 0), round)
  const last = messages.findLastIndex(
    (message, place) =>
      place >= Math.max(before.start, before.brief) &&
      place < recent &&
      toBrief(message).content !== message.content,
  )
  const cuts =
    last < 0 ? before : { ...before, brief: last + 1, end: Math.max(before.end, last + 1) }
  const tokens = Math.max(BRIEF_TOKENS, Math.min(room / 5, MOST_IN_SUMMARY))
  const sent = tokensIn(applyCuts(messages, { ...cuts, end: Math.min(cuts.end, round) }))
  if (sent - tokensIn(newest) <= Math.min(aim * 1.4, free))
    return { cuts, start: cuts.start, tokens }
  // Not even the latest calls fit, when their arguments are huge.
  if (room > 0 && tokensIn(messages.slice(round, round + 1)) > room)
    return { cuts, start: messages.length, tokens }
  const from = reachBack(cuts.start, aim - tokens, cuts.brief)
  // Earlier turns are cut between turns, and the present one between its steps, so no call loses its result.
  const opening = messages.findIndex(
    ({ role }, place) => place >= from && role === (place > input ? 'assistant' : 'user'),
  )
  return { cuts, start: Math.max(cuts.start, opening < 0 ? input : opening), tokens }
}

/** Shares what room is left among the latest results, if they do not fit whole. */
export function cutLatest(messages: readonly Message[], room: number, cuts: Cuts): Cuts {
  const { length: end } = messages
  const fits = (tried: Cuts): boolean => tokensIn(applyCuts(messages, tried)) <= room
  if (Math.max(unreadRound(messages), cuts.start) >= end || fits(cuts)) return cuts
  let resultTokens = Math.max(BRIEF_TOKENS, Math.floor(room))
  while (resultTokens > BRIEF_TOKENS && !fits({ ...cuts, end, resultTokens })) {
    resultTokens = Math.floor(resultTokens * 0.9)
  }
  return { ...cuts, end, resultTokens }
}

/** The place of the calls whose results the model has yet to read, or else the end. */
function unreadRound(messages: readonly Message[]): number {
  if (messages.at(-1)?.role !== 'tool') return messages.length
  return messages.findLastIndex(({ role }) => role !== 'tool')
}

function toBrief(message: Message): Message {
  return shortenResult(message, BRIEF_TOKENS)
}
