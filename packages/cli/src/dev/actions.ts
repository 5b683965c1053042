import { AddonError } from '@addons/core'
import type { Message } from '@addons/host'
import { approver } from '../chat/approve.js'
import { takeTurn } from '../chat/turn.js'
import { run as call } from '../commands/call.js'
import { run as listCommands } from '../commands/commands.js'
import { run as listSettings } from '../commands/config-list.js'
import { run as set } from '../commands/config-set.js'
import { run as unset } from '../commands/config-unset.js'
import { objectIn } from '../json-argument.js'
import { usageError } from '../outcome.js'
import type { Session } from '../session.js'
import type { SettingInput } from '../settings.js'
import { argumentsAsJson, unquoted } from './arguments.js'
import type { Link } from './link.js'
import type { Workshop } from './workshop.js'

/** What can be typed: each word, its arguments and what it does. */
export const WORDS = [
  ['commands', '', 'List the commands'],
  ['call', '<command> [args]', 'Run one, with name=value or JSON. "call" may be left out'],
  ['settings', '[id]', "List the add-on's settings, or those of app or another id"],
  ['set', '[id/]<option> [value]', 'Change one. With no value, it is asked for unseen'],
  ['unset', '[id/]<option>', 'Return one to its default'],
  ['chat', '<message>', 'Take a turn with the model'],
  ['new', '', 'Forget the conversation'],
  ['emit', '<topic> [data]', 'Send a message on the bus'],
  ['trace', '[on|off]', 'Show or hide events and bus messages'],
  ['reload', '', 'Load the add-on again'],
  ['help', '', 'Show this'],
  ['exit', '', 'Leave'],
] as const

/** Does what a line of input asks. */
export class Actions {
  #messages: Message[] = []

  constructor(
    private readonly workshop: Workshop,
    private readonly link: Link,
    private readonly model: string | undefined,
    private readonly session: Session,
  ) {}

  /** Prints the outcome for people, and gives it for `--json`. */
  async run(line: string): Promise<unknown> {
    const { session } = this
    const [word, rest] = firstWord(line.replace(/^\//, ''))
    await this.link.settled()
    switch (word) {
      case 'commands':
        return listCommands({}, session)
      case 'call':
        return this.#call(...firstWord(needed(word, rest)))
      case 'settings':
        return listSettings({ id: rest || this.#id() }, session)
      case 'set':
        return this.#held(await this.#set(...firstWord(needed(word, rest))))
      case 'unset':
        return this.#held(await unset(this.#setting(needed(word, rest)), session))
      case 'chat':
        return this.#chat(needed(word, rest))
      case 'new':
        this.#messages = []
        return session.print('The conversation is forgotten.')
      case 'emit':
        return this.#emit(...firstWord(needed(word, rest)))
      case 'trace':
        return this.#trace(rest)
      case 'reload':
        return this.link.load([])
      case 'help':
        return this.#help()
      default:
        return this.#call(word, rest)
    }
  }

  async #call(name: string, typed: string): Promise<unknown> {
    this.#id()
    const command = this.workshop.host
      .commands()
      .find((known) => known.name === name.split('/').pop())
    const args = argumentsAsJson(typed, command)
    return ((await call({ name, args }, this.session)) as { result: unknown }).result
  }

  #set(name: string, typed: string): Promise<unknown> {
    const value = typed === '' ? '-' : unquoted(typed)
    // Piped input holds the lines to come, and not this value.
    if (value === '-' && !this.session.interactive) needed('set', '')
    return set({ ...this.#setting(name), value }, this.session)
  }

  async #held(result: unknown): Promise<unknown> {
    await this.link.hold()
    return result
  }

  async #chat(message: string): Promise<unknown> {
    const { session, model } = this
    const history = this.#messages
    const onMessages = (added: readonly Message[]): void => void history.push(...added)
    const request = { model, history, onMessages, approve: approver(session) }
    return takeTurn(this.workshop.host, message, request, session)
  }

  async #emit(topic: string, typed: string): Promise<void> {
    const data = await objectIn(argumentsAsJson(typed, undefined), 'arguments', this.session.signal)
    this.workshop.host.bus.emit(topic, data)
  }

  #trace(choice: string): boolean {
    const { trace } = this.workshop
    if (!['', 'on', 'off'].includes(choice)) needed('trace', '')
    trace.on = choice === '' ? !trace.on : choice === 'on'
    this.session.print(`Tracing is ${trace.on ? 'on' : 'off'}.`)
    return trace.on
  }

  #help(): void {
    for (const [word, args, does] of WORDS) this.session.print(`${word} ${args}`.padEnd(28) + does)
    this.session.print(`\nTo use other commands on it: addons --home "${this.workshop.home}" …`)
  }

  #setting(name: string): SettingInput {
    const [, id, option = ''] = /^(?:([^/]+)\/)?(.*)$/s.exec(name) ?? []
    return { id: id ?? this.#id(), option }
  }

  #id(): string {
    if (this.link.id) return this.link.id
    throw new AddonError('E_LOAD_FAILED', 'The add-on has not loaded yet', {
      hint: 'Correct the error that was shown, and save.',
    })
  }
}

function firstWord(text: string): [string, string] {
  const [, word = '', rest = ''] = /^(\S*)\s*(.*)$/s.exec(text) ?? []
  return [word, rest]
}

function needed(word: string, rest: string): string {
  if (rest) return rest
  const usage = WORDS.find(([known]) => known === word)?.[1]
  throw usageError(`"${word}" lacks an argument that it can use`, {
    hint: `Type: ${word} ${usage}`,
  })
}
