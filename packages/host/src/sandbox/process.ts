import type { Socket } from 'node:net'
import { AddonError, isAddonError, isRecord, type LogLevel, type Notice } from '@addons/core'
import { frame, MOST_BYTES, readFrames } from './channel.js'
import type { Confined } from './launch.js'
import { followPrinting } from './printing.js'
import {
  type ChildQuestion,
  type HostQuestion,
  packError,
  Questions,
  type Snapshot,
  type ToChild,
  type ToHost,
  unpackError,
} from './protocol.js'
import { assertPlain, malformed, readNotice } from './untrusted.js'

const PING_MS = 2000
const MOST_REQUESTS = 10_000

/** What the host does for a sandboxed process. */
export interface ProcessOwner {
  id: string
  /** The snapshot, if it has changed since this was last called, or if `force` is set. */
  snapshot(force: boolean): Snapshot | undefined
  serve(question: ChildQuestion, signal: AbortSignal): Promise<unknown>
  notify(notice: Notice): void
  print(level: LogLevel, line: string): void
  progress(message: Extract<ToHost, { type: 'progress' }>): void
  fault(error: Error): void
  /** Hears, once, that it died or had to be killed. */
  crashed(error: AddonError): void
}

/** The host's end of one sandboxed process. Nothing that the process sends can throw here. */
export class SandboxProcess {
  /** Why it is over, once it is. */
  ended: AddonError | undefined
  /** Set while it is in doubt whether the process still answers. */
  probing: Promise<void> | undefined
  readonly #confined: Confined
  readonly #owner: ProcessOwner
  readonly #questions = new Questions()
  readonly #requests = new Map<number, AbortController>()
  #killing: Promise<void> | undefined

  constructor(confined: Confined, owner: ProcessOwner) {
    this.#confined = confined
    this.#owner = owner
    const { child, channel } = confined
    readFrames(
      channel,
      MOST_BYTES,
      (message) => this.#receive(message),
      () => this.#crash(malformed('a message that is too large or cannot be read')),
    )
    child.on('error', (error) => this.#crash(this.#died(`failed: ${error.message}`)))
    child.on('exit', (code, signal) => this.#crash(this.#died(`ended (${signal ?? code})`)))
    followPrinting(child.stdout, (line) => owner.print('info', line))
    followPrinting(child.stderr, (line) => owner.print('warn', line))
    for (const stream of [child.stdout, child.stderr]) (stream as Socket | null)?.unref()
  }

  /** `onSent` gets the question's id. */
  ask(question: HostQuestion, onSent?: (id: number) => void): Promise<unknown> {
    if (this.ended) return Promise.reject(this.ended)
    this.refresh()
    const answer = this.#questions.ask((id) => {
      this.#send({ ...question, id })
      onSent?.(id)
    })
    this.#holdHost()
    return answer
  }

  /** Asks, and kills the process if no answer comes in time. */
  askWithin(ms: number, question: HostQuestion): Promise<unknown> {
    // A host that was itself held up reads what has arrived before it judges.
    let answered = false
    const judge = (): unknown => answered || this.#crash(this.#died('stopped answering'))
    const timer = setTimeout(() => setImmediate(judge), ms)
    return this.ask(question).finally(() => {
      answered = true
      clearTimeout(timer)
    })
  }

  /** Gives up on a question, and finds out whether the process is stuck in it. */
  cancel(id: number, reason: unknown): void {
    const error = packError(reason)
    this.#send({ type: 'cancel', id, reason: error })
    this.#questions.settle({ type: 'answer', id, error })
    const settled = (): void => {
      this.probing = undefined
    }
    this.probing ??= this.askWithin(PING_MS, { type: 'ping' }).then(settled, settled)
  }

  /** Brings what the add-on reads up to date. */
  refresh(force = false): void {
    const snapshot = this.ended ? undefined : this.#owner.snapshot(force)
    if (snapshot) this.#send({ type: 'snapshot', snapshot })
  }

  /** Kills the process, and fails what waits for it. */
  end(why: AddonError = this.#died('was stopped')): Promise<void> {
    this.ended ??= why
    this.#questions.failAll(why)
    for (const request of this.#requests.values()) request.abort(why)
    this.#confined.child.ref()
    this.#killing ??= this.#confined.kill().catch(() => {})
    return this.#killing
  }

  #crash(why: AddonError): void {
    if (this.ended) return
    void this.end(why)
    this.#owner.crashed(why)
  }

  #died(how: string): AddonError {
    const { id } = this.#owner
    return new AddonError('E_SANDBOX_CRASHED', `The process of ${id} ${how}`, {
      hint: 'It starts again on its next use. Look for an endless loop, an exit or too much memory in use.',
      addon: id,
    })
  }

  #send(message: ToChild): void {
    if (!this.ended) this.#confined.channel.write(frame(message))
  }

  /** Only an unanswered question keeps the host's process alive. */
  #holdHost(): void {
    const { child, channel } = this.#confined
    const method = this.#questions.size > 0 ? 'ref' : 'unref'
    child[method]()
    channel[method]()
  }

  #receive(sent: unknown): void {
    if (this.ended) return
    try {
      assertPlain(sent)
      if (!isRecord(sent)) throw malformed('an unknown message')
      this.#handle(sent as ToHost)
    } catch (error) {
      this.#crash(isAddonError(error) ? error : malformed('a message that cannot be used'))
    }
  }

  #handle(message: ToHost): void {
    if (message.type === 'answer') {
      this.#questions.settle(message)
      this.#holdHost()
    } else if (message.type === 'request' || message.type === 'compile') {
      const { id } = message
      if (typeof id !== 'number' || this.#requests.has(id) || this.#requests.size >= MOST_REQUESTS)
        throw malformed('too many requests at once')
      void this.#serve(message).catch(() => this.#crash(malformed('a request with no answer')))
    } else if (message.type === 'cancel') this.#requests.get(message.id)?.abort()
    else if (message.type === 'notice') this.#owner.notify(readNotice(message.notice))
    else if (message.type === 'progress') this.#owner.progress(message)
    else if (message.type === 'fault') this.#owner.fault(unpackError(message.error))
    else throw malformed('an unknown message')
  }

  async #serve(question: ChildQuestion & { id: number }): Promise<void> {
    const { id } = question
    const controller = new AbortController()
    this.#requests.set(id, controller)
    const outcome = await this.#owner.serve(question, controller.signal).then(
      (value) => ({ value }),
      (thrown) => ({ error: packError(thrown, 0) }),
    )
    this.#requests.delete(id)
    this.refresh(question.type === 'request' && question.service === 'setOption')
    this.#send({ type: 'answer', id, ...outcome })
  }
}
