import type { Message } from '../model.js'
import { applyCuts, BRIEF_TOKENS, type Cuts, isUsers, shortenResult } from './fit.js'
import { tokensIn } from './tokens.js'

const MOST_IN_SUMMARY = 2000

/**
 * Chooses where to cut a conversation that has outgrown its room. It aims at half of the room, so
 * that many turns pass before the start of what is sent changes again.
 */
export class Cutting {
  /** The most tokens that a summary may take. */
  readonly summaryTokens: number
  readonly #messages: readonly Message[]
  readonly #room: number
  /** The place of the user's latest message, which is always sent whole. */
  readonly #input: number
  /** The place of the calls whose results the model has yet to read, or else the end. */
  readonly #round: number
  /** The tokens of that message and that round. */
  readonly #newest: number
  /** The tokens that all other messages should come to, and the most that they may. */
  readonly #aim: number
  readonly #limit: number

  constructor(messages: readonly Message[], room: number) {
    this.#messages = messages
    this.#room = room
    this.summaryTokens = Math.max(BRIEF_TOKENS, Math.min(room / 5, MOST_IN_SUMMARY))
    this.#input = messages.findLastIndex(isUsers)
    const hasResults = messages.at(-1)?.role === 'tool'
    this.#round = hasResults
      ? messages.findLastIndex(({ role }) => role !== 'tool')
      : messages.length
    const newest = messages.filter((_, place) => !this.#isOld(place))
    const free = room - tokensIn(newest.map((message) => shortenResult(message, BRIEF_TOKENS)))
    this.#newest = tokensIn(newest)
    this.#aim = Math.min(Math.max(room / 2 - this.#newest, room / 3), free)
    this.#limit = Math.min(this.#aim * 1.4, free)
  }

  /** Shortens the results that have been read, except for the most recent. */
  shortenOld(cuts: Cuts): Cuts {
    const recent = this.#reachBack(cuts.brief, this.#aim / 2, (message) => message)
    const last = this.#messages.findLastIndex(
      (message, place) =>
        place >= Math.max(cuts.start, cuts.brief) &&
        place < Math.min(recent, this.#round) &&
        shortenResult(message, BRIEF_TOKENS).content !== message.content,
    )
    return last < 0 ? cuts : { ...cuts, brief: last + 1, end: Math.max(cuts.end, last + 1) }
  }

  /** The place up to which messages must be summarised. It never parts a call from its result. */
  summaryEnd(cuts: Cuts): number {
    const messages = this.#messages
    const whole = { ...cuts, end: Math.min(cuts.end, this.#round) }
    if (tokensIn(applyCuts(messages, whole)) - this.#newest <= this.#limit) return cuts.start
    const from = this.#reachBack(cuts.start, this.#aim - this.summaryTokens, (message, place) =>
      place < cuts.brief ? shortenResult(message, BRIEF_TOKENS) : message,
    )
    // Not even the latest calls fit, when their arguments are huge.
    const calls = messages.slice(this.#round, this.#round + 1)
    if (this.#room > 0 && tokensIn(calls) > this.#room) return messages.length
    const start = messages.findIndex(({ role }, place) => place >= from && this.#opens(role, place))
    return Math.max(cuts.start, start < 0 ? this.#input : start)
  }

  /** Shares what room is left among the latest results, if they do not fit whole. */
  shortenLatest(cuts: Cuts): Cuts {
    const { length } = this.#messages
    const fits = (tried: Cuts): boolean => tokensIn(applyCuts(this.#messages, tried)) <= this.#room
    if (Math.max(this.#round, cuts.start) >= length || fits(cuts)) return cuts
    let resultTokens = Math.max(BRIEF_TOKENS, Math.floor(this.#room))
    while (resultTokens > BRIEF_TOKENS && !fits({ ...cuts, end: length, resultTokens })) {
      resultTokens = Math.floor(resultTokens * 0.9)
    }
    return { ...cuts, end: length, resultTokens }
  }

  #isOld(place: number): boolean {
    return place !== this.#input && place < this.#round
  }

  /** Earlier turns are cut between turns, and the present one between its steps. */
  #opens(role: Message['role'], place: number): boolean {
    return role === (place > this.#input ? 'assistant' : 'user')
  }

  /** The earliest place, from `first` on, after which the old messages take no more than `tokens`. */
  #reachBack(
    first: number,
    tokens: number,
    asSent: (message: Message, place: number) => Message,
  ): number {
    let left = tokens
    for (let place = this.#round - 1; place >= first; place--) {
      if (!this.#isOld(place)) continue
      left -= tokensIn([asSent(this.#messages[place] as Message, place)])
      if (left < 0) return place + 1
    }
    return first
  }
}
