import { isRecord } from '../data.js'
import { AddonError, messageOf } from '../errors.js'
import type { Message, ToolCall, ToolDefinition } from '../model.js'

const OPEN = '<tool>'
const CLOSE = '</tool>'
const EXAMPLE = `${OPEN}{"cmd":"name","params":{"key":"value"}}${CLOSE}`

/** A call that a model made, natively or in its text. One with a `fault` could not be read. */
export interface MadeCall extends ToolCall {
  fault?: AddonError
}

/** Teaches the syntax to a model that has no native calls. */
export function describeTextTools(commands: readonly ToolDefinition[]): string {
  const listed = commands.map(({ name, description, parameters }) => [
    name,
    { help: description, params: parameters },
  ])
  return [
    `To run a command, write ${EXAMPLE} with valid JSON inside.`,
    'You may write several. Then stop: their results come in the next message.',
    'These are the commands, each with the JSON Schema of its params:',
    JSON.stringify(Object.fromEntries(listed)),
  ].join('\n')
}

/** A conversation with its calls and results written as text. It is stored with native ones. */
export function withTextTools(messages: readonly Message[]): Message[] {
  const written: Message[] = []
  let results: object[] = []
  for (const [index, message] of messages.entries()) {
    if (message.role === 'tool') {
      results.push({ cmd: message.name, [message.isError ? 'error' : 'result']: message.content })
      if (messages[index + 1]?.role === 'tool') continue
      written.push({ role: 'user', content: JSON.stringify(results) })
      results = []
    } else if (message.role === 'assistant' && message.toolCalls) {
      const { toolCalls, ...rest } = message
      written.push({ ...rest, content: rest.content + toolCalls.map(writeCall).join('') })
    } else written.push(message)
  }
  return written
}

/** Takes the calls out of a streamed text, wherever its chunks are split. */
export class TextToolReader {
  readonly calls: MadeCall[] = []
  /** What may be the start of a tag. */
  #held = ''
  /** Undefined outside a call. */
  #body: string | undefined
  /** Where the body has got to. A closing tag in a JSON string is part of that string. */
  #place: 'outside' | 'string' | 'escape' = 'outside'
  #trustsQuotes = true

  /** Gives the part of the chunk that is for people. */
  feed(chunk: string): string {
    let rest = this.#held + chunk
    let shown = ''
    for (;;) {
      const tag = this.#body === undefined ? OPEN : CLOSE
      const found = rest.indexOf(tag)
      const end = found < 0 ? startOfPartial(rest, tag) : found
      if (this.#body === undefined) shown += rest.slice(0, end)
      else this.#take(rest.slice(0, end))
      if (found < 0) {
        this.#held = rest.slice(end)
        return shown
      }
      if (this.#body === undefined) this.#body = ''
      else if (this.#place !== 'outside') this.#take(CLOSE)
      else {
        this.calls.push(readBody(this.#body))
        this.#body = undefined
      }
      rest = rest.slice(found + tag.length)
    }
  }

  /** Gives what was held back. A tag that is never closed, with no JSON after it, was only prose. */
  end(): string {
    if (this.#body === undefined) return this.#held
    if (this.#body.includes(CLOSE)) return this.#reread(this.#body)
    if (!this.#body.trimStart().startsWith('{')) return OPEN + this.#body + this.#held
    this.calls.push(malformed(this.#body, `it has no ${CLOSE}`))
    return ''
  }

  #take(text: string): void {
    this.#body += text
    if (!this.#trustsQuotes) return
    for (const character of text) {
      if (this.#place === 'escape') this.#place = 'string'
      else if (character === '"') this.#place = this.#place === 'string' ? 'outside' : 'string'
      else if (character === '\\' && this.#place === 'string') this.#place = 'escape'
    }
  }

  /** A quote that was never closed must not swallow the text and the calls that follow it. */
  #reread(body: string): string {
    this.#body = ''
    this.#place = 'outside'
    this.#trustsQuotes = false
    const rest = body + this.#held
    this.#held = ''
    return this.feed(rest) + this.end()
  }
}

function startOfPartial(text: string, tag: string): number {
  const start = text.lastIndexOf('<')
  return start >= 0 && tag.startsWith(text.slice(start)) ? start : text.length
}

function readBody(body: string): MadeCall {
  try {
    const [name, params] = nameAndParams(JSON.parse(body))
    return { id: '', name, arguments: JSON.stringify(params ?? {}) }
  } catch (error) {
    return malformed(body, messageOf(error))
  }
}

function nameAndParams(body: unknown): [string, unknown] {
  if (!isRecord(body)) throw new Error('it is not a JSON object')
  if (typeof body.cmd === 'string') return [body.cmd, body.params]
  const [only, ...others] = Object.entries(body)
  if (!only || others.length > 0 || !isRecord(only[1])) throw new Error('it has no "cmd"')
  const [name, inner] = only
  const wrapped = Object.keys(inner).length === 1 && isRecord(inner.params)
  return [name, wrapped ? inner.params : inner]
}

function malformed(body: string, why: string): MadeCall {
  const fault = new AddonError('E_ARGUMENTS_INVALID', `A ${OPEN} call cannot be read: ${why}`, {
    hint: `Write it again as ${EXAMPLE}`,
  })
  return { id: '', name: 'malformed_call', arguments: JSON.stringify({ text: body }), fault }
}

function writeCall({ name, arguments: params }: ToolCall): string {
  return `${OPEN}{"cmd":${JSON.stringify(name)},"params":${params}}${CLOSE}`
}
