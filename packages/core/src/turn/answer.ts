import type { Json } from '../data.js'
import type { ModelPart, Usage } from '../model.js'
import { WholeCharacters } from './characters.js'
import type { Parts } from './parts.js'
import { type MadeCall, TextToolReader } from './text-tools.js'

/** What the model says to one request. If the stream fails, it holds what came until then. */
export class Answer {
  /** Whether the model has sent anything. */
  begun = false
  text = ''
  reason = 'stop'
  usage: Usage | undefined
  extra: Json | undefined
  readonly calls: MadeCall[] = []
  readonly #quiet: boolean

  /** A quiet answer's text is shown as reasoning. */
  constructor(quiet = false) {
    this.#quiet = quiet
  }

  async read(stream: AsyncIterable<ModelPart>, parts: Parts, textTools: boolean): Promise<void> {
    const reader = textTools ? new TextToolReader() : undefined
    const whole = { text: new WholeCharacters(), reasoning: new WholeCharacters() }
    const show = (type: 'text' | 'reasoning', chunk: string): void => {
      const text = whole[type].feed(chunk)
      if (type === 'text') this.text += text
      if (text) parts.push({ type: this.#quiet ? 'reasoning' : type, text })
    }
    for await (const part of stream) {
      this.begun = true
      if (part.type === 'text') show('text', reader ? reader.feed(part.text) : part.text)
      else if (part.type === 'reasoning') show('reasoning', part.text)
      else if (part.type === 'tool-call') this.calls.push(part.call)
      else if (part.type === 'finish') {
        this.reason = part.reason
        this.usage = part.usage
        this.extra = part.extra
      }
      await parts.caughtUp()
    }
    if (!reader) return
    show('text', reader.end())
    this.calls.push(...reader.calls)
  }
}
