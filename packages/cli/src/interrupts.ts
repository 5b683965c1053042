import { AddonError } from '@addons/core'

/** npm and other wrappers pass on a Ctrl-C that the terminal has already sent. */
const ECHO_MS = 250

/** Turns Ctrl-C and requests to terminate into cancellation, so that the host can still close. */
export class Interrupts {
  readonly #whole = new AbortController()
  #part: AbortController | undefined
  #exits = false
  #last = Number.NEGATIVE_INFINITY

  constructor() {
    process.on('SIGINT', () => this.interrupt())
    process.on('SIGTERM', () => this.#terminate())
    process.on('SIGHUP', () => this.#terminate())
  }

  /** Aborts when the command is cancelled, or within `part`, when that is. */
  get signal(): AbortSignal {
    return (this.#part ?? this.#whole).signal
  }

  /** Runs a part of a command, such as a turn of a conversation, that Ctrl-C cancels by itself. */
  async part<T>(work: () => Promise<T>): Promise<T> {
    this.#whole.signal.throwIfAborted()
    this.#part = new AbortController()
    try {
      return await work()
    } finally {
      this.#part = undefined
    }
  }

  /** Ctrl-C: cancels the part under way, then the command, then the wait for the host to close. */
  interrupt(): void {
    const now = performance.now()
    if (now - this.#last < ECHO_MS) return
    this.#last = now
    if (this.#part && !this.#part.signal.aborted) this.#part.abort(cancelled())
    else this.#terminate()
  }

  /** Cancels the whole command. */
  cancel(): void {
    this.#part?.abort(cancelled())
    this.#whole.abort(cancelled())
  }

  /** From now on there is nothing left to cancel, so the next interrupt ends the process. */
  exitOnNext(): void {
    this.#exits = true
  }

  #terminate(): void {
    const repeated = this.#exits || this.#whole.signal.aborted
    this.cancel()
    if (repeated) process.exit(1)
  }
}

function cancelled(): AddonError {
  return new AddonError('E_CANCELLED', 'The command was cancelled', {
    hint: 'Run it again to finish.',
  })
}
