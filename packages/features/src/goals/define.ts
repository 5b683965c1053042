import { COMMAND_POINT, isRecord, own, type Point, suggest } from '@addons/core/internal'
import type { Tenant } from '@addons/host'
import {
  type GoalLoopDefinition,
  type ScheduleDefinition,
  VERIFIER_POINT,
  type WatchDefinition,
} from '@addons/plugin/goals'
import { LOOP_PREFIX, type StoredSchedule, type StoredWatch } from './ledger.js'
import { assertSmall, invalid, LIMITS } from './limits.js'
import { durationMs, iso, nextRun, resolveMoment } from './times.js'

const DEFAULT_INTERVAL = '30s'
const DEFAULT_LOOP_TURNS = 50

interface Rule {
  wanted: string
  accepts(value: unknown): boolean
}

const text: Rule = {
  wanted: 'text that is not empty',
  accepts: (value) => typeof value === 'string' && value.trim() !== '',
}
const id: Rule = {
  wanted: `text of up to ${LIMITS.idChars} characters that does not start with ${LOOP_PREFIX}`,
  accepts: (value) =>
    text.accepts(value) &&
    String(value).length <= LIMITS.idChars &&
    !String(value).startsWith(LOOP_PREFIX),
}
const count: Rule = {
  wanted: `a whole number from 1 to ${LIMITS.loopTurns}`,
  accepts: (value) =>
    Number.isInteger(value) && Number(value) >= 1 && Number(value) <= LIMITS.loopTurns,
}
const duration: Rule = { ...text, wanted: 'a duration such as 45m' }
const moment: Rule = { ...text, wanted: 'a valid Date, an ISO time or a duration such as 2h' }
const args: Rule = { wanted: 'an object', accepts: isRecord }
const oneOf = (...choices: unknown[]): Rule => ({
  wanted: choices.join(' or '),
  accepts: (value) => choices.includes(value),
})

const COMMON = { id, args, conversation: text, model: text }
const POLLING = { verifier: text, interval: duration, deadline: moment, stall_after: count }
const REPEATING = { every: duration, cron: text, timezone: text, prompt: text }
const FIRING = { repeat: oneOf(true, false), trigger: oneOf('met', 'change'), run_prompt: text }

/** Checks what an add-on asks for, and makes the jobs to store. */
export class Definer {
  readonly #tenant: Tenant
  readonly #addon: string

  constructor(tenant: Tenant, addon: string) {
    this.#tenant = tenant
    this.#addon = addon
  }

  watch(given: WatchDefinition): StoredWatch {
    checkFields('A watch', given, { ...COMMON, ...POLLING, ...FIRING }, ['verifier'])
    return this.#watch(given)
  }

  schedule(given: ScheduleDefinition): Promise<StoredSchedule> {
    checkFields('A schedule', given, { ...COMMON, ...REPEATING, at: moment, command: text }, [])
    assertOne('A schedule', given, ['at', 'every', 'cron'])
    assertOne('A schedule', given, ['prompt', 'command'])
    assertOnlyWith(given, 'command', ['args'])
    assertOnlyWith(given, 'prompt', ['conversation', 'model'])
    return this.#schedule(given)
  }

  async loop(given: GoalLoopDefinition): Promise<[StoredWatch, StoredSchedule]> {
    const rules = { ...COMMON, ...POLLING, ...REPEATING, goal: text, max_turns: count }
    checkFields('A goal loop', given, rules, ['id', 'goal', 'verifier', 'prompt'])
    assertOne('A goal loop', given, ['every', 'cron'])
    const { verifier, args, interval, deadline, stall_after, ...rest } = given
    const { goal, prompt, max_turns = DEFAULT_LOOP_TURNS, ...turns } = rest
    const id = LOOP_PREFIX + given.id
    const watch = this.#watch({ id, verifier, args, interval, deadline, stall_after })
    const schedule = await this.#schedule({ ...turns, id, prompt: `Goal: ${goal}\n\n${prompt}` })
    return [watch, { ...schedule, max_turns }]
  }

  #watch(given: WatchDefinition): StoredWatch {
    const { interval = DEFAULT_INTERVAL } = given
    this.#assertDeclared(VERIFIER_POINT, given.verifier)
    assertNoShorter(interval, LIMITS.shortestInterval)
    return {
      ...given,
      ...this.#identify(given),
      interval,
      deadline: given.deadline && resolveMoment(String(given.deadline)),
      checks: 0,
      unchanged: 0,
      next_at: iso(Date.now() + LIMITS.soonestMs),
    }
  }

  async #schedule(given: ScheduleDefinition): Promise<StoredSchedule> {
    const { every, command } = given
    assertOnlyWith(given, 'cron', ['timezone'])
    if (command) this.#assertDeclared(COMMAND_POINT, command)
    if (every) {
      assertNoShorter(every, command ? LIMITS.shortestInterval : LIMITS.shortestPromptInterval)
    }
    const at = given.at && resolveMoment(String(given.at))
    const next_at = at
      ? iso(Math.max(Date.parse(at), Date.now() + LIMITS.soonestMs))
      : await nextRun(given, Date.now())
    if (!next_at) throw invalid(`The cron "${given.cron}" never comes`, 'Check its day and month.')
    return { ...given, ...this.#identify(given), at, runs: 0, next_at }
  }

  #identify(given: {
    id?: string
  }): Record<'id' | 'addon' | 'serial' | 'digest', string> & { status: 'active' } {
    // Not imported, since every host with this feature would load it at its start.
    const { createHash, randomUUID } = process.getBuiltinModule('node:crypto')
    const serial = randomUUID()
    const digest = createHash('sha256').update(JSON.stringify(given)).digest('hex')
    return { id: given.id ?? serial, addon: this.#addon, status: 'active', serial, digest }
  }

  #assertDeclared(point: Point<{ name: string }>, name: string): void {
    const names = this.#tenant
      .contributions(point)
      .filter(({ addon }) => addon === this.#addon)
      .map(({ data }) => data.name)
    if (names.includes(name)) return
    const hint = names.length > 0 ? suggest(name, names) : 'Declare it in the constructor.'
    throw invalid(`${this.#addon} has no ${point.name} "${name}"`, hint)
  }
}

function checkFields(
  what: string,
  given: object,
  rules: Record<string, Rule>,
  required: readonly string[],
): void {
  if (!isRecord(given)) throw invalid(`${what} has no definition`, 'Pass an object.')
  assertSmall(what, given, LIMITS.definitionChars)
  for (const field of new Set([...Object.keys(given), ...required])) {
    const rule = own(rules, field)
    if (!rule) {
      throw invalid(`${what} has an unknown field "${field}"`, suggest(field, Object.keys(rules)))
    }
    if (!rule.accepts(given[field])) {
      throw invalid(`${what} has no valid "${field}"`, `Give ${rule.wanted}.`)
    }
  }
}

function assertOne(what: string, given: object, fields: readonly string[]): void {
  if (fields.filter((field) => field in given).length === 1) return
  throw invalid(`${what} needs exactly one of ${fields.join(', ')}`, 'Give one, and no other.')
}

function assertOnlyWith(given: object, needed: string, fields: readonly string[]): void {
  const idle = fields.find((field) => field in given && !(needed in given))
  if (idle) throw invalid(`"${idle}" has no effect without "${needed}"`, 'Leave it out.')
}

function assertNoShorter(interval: string, shortest: string): void {
  if (durationMs(interval) >= durationMs(shortest)) return
  throw invalid(`Every ${interval} is too often`, `Give ${shortest} or more.`)
}
