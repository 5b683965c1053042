import type { Progress, TurnPart } from '@addons/host'
import type { Session } from '../session.js'
import { progressNotes } from '../terminal/progress.js'
import { cut } from '../terminal/table.js'
import { display, oneLine } from '../terminal/text.js'

/** The most of a call or its result that is shown. */
const WIDEST = 200

/** Shows a turn as it happens: the model's text on standard output, its calls on standard error. */
export class Transcript {
  readonly #session: Session
  readonly #progress: (progress: Progress) => void
  /** What has been streamed of the model's latest message. */
  #said = ''
  #answered = false
  #thinking = false

  constructor(session: Session) {
    this.#session = session
    this.#progress = progressNotes(session)
  }

  show(part: TurnPart): void {
    const wasThinking = this.#thinking
    this.#thinking = part.type === 'reasoning'
    switch (part.type) {
      case 'text':
        this.#say(part.text)
        break
      case 'reasoning':
        if (!wasThinking) this.#aside('Thinking…')
        break
      case 'notice':
        this.#session.stdout.endLine()
        this.#session.note(part.text)
        break
      case 'tool-call':
        this.#answered = true
        this.#aside(`→ ${part.name} ${JSON.stringify(part.args)}`)
        break
      case 'progress':
        this.#progress(part)
        break
      case 'tool-result':
        this.#aside(
          part.error
            ? `✗ ${part.name} ${part.error.code}: ${part.error.message}`
            : `← ${part.name} ${display(part.result ?? 'done')}`,
        )
        break
      case 'finish':
        this.#conclude(part.text)
    }
  }

  #say(text: string): void {
    if (this.#answered) this.#said = ''
    this.#answered = false
    this.#said += text
    // A CRLF may be split between two pieces, and half of one would be escaped.
    if (!this.#session.json) this.#session.stdout.write(text.replaceAll('\r', ''))
  }

  #aside(text: string): void {
    const { stdout, stderr } = this.#session
    stdout.endLine()
    stderr.endLine()
    const width = Math.min(WIDEST, stderr.columns)
    stderr.line(cut(oneLine(text.slice(0, WIDEST * 4)), width), 'dim')
  }

  /** Add-ons may change the answer after it has been streamed, and theirs is the last word. */
  #conclude(final: string): void {
    if (final.startsWith(this.#said)) {
      this.#say(final.slice(this.#said.length))
    } else if (!this.#answered || final) {
      if (!this.#answered) this.#aside('An add-on changed the answer to:')
      this.#say(final)
    }
    this.#session.stdout.endLine()
  }
}
