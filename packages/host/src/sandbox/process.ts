import type { Socket } from 'node:net'
import { AddonError, isAddonError, type LogLevel } from '@addons/core/internal'
import { frame, MOST_BYTES, readFrames } from './channel.js'
import type { Connected } from './launch.js'
import { Peer, type PeerMessage } from './peer.js'
import { followPrinting } from './printing.js'
import {
  type ChildQuestion,
  type HostQuestion,
  type News,
  packError,
  type Snapshot,
} from './protocol.js'
import { assertPlain, malformed } from './untrusted.js'

const CANCEL_MS = 2000
/** How long synchronous work may hold up a cancellation, for the sake of a caller who still waits. */
const BUSY_MS = 60_000
const MOST_REQUESTS = 10_000

/** What the host does for a sandboxed process. */
export interface ProcessOwner {
  id: string
  /** What a snapshot is made from. While these are the same objects, it has not changed. */
  basis(): unknown[]
  snapshot(): Snapshot
  serve(question: ChildQuestion, signal: AbortSignal): Promise<unknown>
  hear(news: News): void
  print(level: LogLevel, line: string): void
  /** Hears, once, that it died or had to be killed. */
  crashed(error: AddonError): void
}

/** The host's end of one sandboxed process. Nothing that the process sends can throw here. */
export class SandboxProcess {
  /** Why it is over, once it is. */
  ended: AddonError | undefined
  /** Set while it is in doubt whether the process still answers. */
  probing: Promise<unknown> | undefined
  readonly #peer: Peer<HostQuestion, ChildQuestion>
  #killing: Promise<void> | undefined
  #awaited = 0
  /** The questions that are open. */
  readonly #open = new Set<{ signal?: AbortSignal }>()
  #basis: unknown[] = []

  constructor(
    private readonly confined: Connected,
    private readonly owner: ProcessOwner,
  ) {
    const { child, output, printed } = confined
    this.#peer = new Peer({
      send: (message) => this.send(message),
      serve: owner.serve,
      pack: (thrown) => packError(thrown, 0),
    })
    readFrames(
      output,
      MOST_BYTES,
      (message) => this.#receive(message),
      () => this.#crash(malformed('a message that is too large or cannot be read')),
    )
    child.on('error', (error) => this.#crash(this.#died(`failed: ${error.message}`)))
    child.on('exit', (code, signal) => this.#crash(this.#died(`ended (${signal ?? code})`)))
    followPrinting(printed, (line) => owner.print('info', line))
    followPrinting(child.stderr, (line) => owner.print('warn', line))
    for (const handle of [child, ...child.stdio]) (handle as Socket).unref()
  }

  /** Whether either side waits for the other. A channel or an engine does so for as long as it runs. */
  get busy(): boolean {
    return this.#peer.waiting.size + this.#peer.serving.size > 0
  }

  /** A process answers at once when it is cancelled, unless it is busy or stuck. */
  ask(question: HostQuestion, signal?: AbortSignal): Promise<unknown> {
    if (this.ended) return Promise.reject(this.ended)
    const probe = (): void => {
      const settled = (): void => (this.probing = undefined)
      this.probing ??= this.#endIfStuck(answer).then(settled, settled)
    }
    const answer = this.#peer.ask(question, signal)
    const asked = { signal }
    this.#open.add(asked)
    signal?.addEventListener('abort', probe)
    return answer.finally(() => {
      this.#open.delete(asked)
      signal?.removeEventListener('abort', probe)
    })
  }

  /** The work that holds up this answer may be another caller's, so it is spared while one waits. */
  async #endIfStuck(answer: Promise<unknown>): Promise<unknown> {
    const isWanted = (): boolean => [...this.#open].some(({ signal }) => !signal?.aborted)
    for (let waited = 0; waited < BUSY_MS && isWanted(); waited += CANCEL_MS) {
      let timer: NodeJS.Timeout | undefined
      const pause = new Promise((resolve) => (timer = setTimeout(resolve, CANCEL_MS, true)))
      const isLate = await Promise.race([pause, answer.then(() => false)]).finally(() =>
        clearTimeout(timer),
      )
      if (!isLate) break
    }
    return this.within(CANCEL_MS, answer)
  }

  /** Keeps the host's process alive while it waits for this. An open stream alone does not. */
  awaiting<T>(answer: Promise<T>): Promise<T> {
    const { child } = this.confined
    if (this.#awaited++ === 0) child.ref()
    return answer.finally(() => {
      if (--this.#awaited === 0 && !this.ended) child.unref()
    })
  }

  /** Kills the process if this answer does not come in time. */
  within(ms: number, answer: Promise<unknown>): Promise<unknown> {
    // A host that was itself held up reads what has arrived before it judges.
    let answered = false
    const judge = (): unknown => answered || this.#crash(this.#died('stopped answering'))
    const timer = setTimeout(() => setImmediate(judge), ms)
    return answer.finally(() => {
      answered = true
      clearTimeout(timer)
    })
  }

  /** Brings what the add-on reads up to date, and then sends the message, if there is one. */
  send(message?: PeerMessage<HostQuestion>): void {
    if (this.ended) return
    const { input } = this.confined
    const basis = this.owner.basis()
    if (basis.some((part, index) => part !== this.#basis[index]))
      input.write(frame({ type: 'snapshot', snapshot: this.owner.snapshot() }))
    this.#basis = basis
    if (message) input.write(frame(message))
  }

  /** Kills the process, and fails what waits for it. */
  end(why = new AddonError('E_CANCELLED', `${this.owner.id} was stopped`)): Promise<void> {
    this.ended ??= why
    this.#peer.close(why)
    this.#killing ??= this.confined.kill().catch(() => {})
    return this.#killing
  }

  #crash(why: AddonError): void {
    if (this.ended) return
    void this.end(why)
    this.owner.crashed(why)
  }

  #died(how: string): AddonError {
    const { id } = this.owner
    return new AddonError('E_SANDBOX_CRASHED', `The process of ${id} ${how}`, {
      hint: 'It starts again on its next use. Look for an endless loop, an exit or too much memory in use.',
      addon: id,
    })
  }

  #receive(sent: unknown): void {
    if (this.ended) return
    try {
      assertPlain(sent)
      const message = sent as PeerMessage<ChildQuestion> | News
      const { serving } = this.#peer
      if (message.type === 'ask' && (serving.has(message.id) || serving.size >= MOST_REQUESTS))
        throw malformed('too many requests at once')
      if (message.type === 'ask' || message.type === 'answer' || message.type === 'cancel')
        this.#peer.receive(message)
      else this.owner.hear(message)
    } catch (error) {
      this.#crash(isAddonError(error) ? error : malformed('a message that cannot be used'))
    }
  }
}
