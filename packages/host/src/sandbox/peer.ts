import { type Thrown, unpackError } from './protocol.js'

/** What two peers send each other: a question, its answer, or that the asker has given up. */
export type PeerMessage<Question> =
  | { type: 'ask'; id: number; question: Question }
  | { type: 'answer'; id: number; value?: unknown; error?: Thrown }
  | { type: 'cancel'; id: number; reason: Thrown }

interface Side<Out, In> {
  send(message: PeerMessage<Out>): void
  serve(question: In, signal: AbortSignal): Promise<unknown>
  pack(thrown: unknown): Thrown
}

/** Either end of the channel. It asks questions of type `Out`, and answers those of type `In`. */
export class Peer<Out, In> {
  readonly waiting = new Map<number, { resolve(value: unknown): void; reject(why: Error): void }>()
  readonly serving = new Map<number, AbortController>()
  #count = 0

  constructor(private readonly side: Side<Out, In>) {}

  /** An abort is passed on, and it is still the other side that answers. */
  ask(question: Out, signal?: AbortSignal): Promise<unknown> {
    const { send, pack } = this.side
    const id = ++this.#count
    const cancel = (): void => send({ type: 'cancel', id, reason: pack(signal?.reason) })
    return new Promise((resolve, reject) => {
      send({ type: 'ask', id, question })
      this.waiting.set(id, { resolve, reject })
      if (signal?.aborted) cancel()
      signal?.addEventListener('abort', cancel)
    }).finally(() => signal?.removeEventListener('abort', cancel))
  }

  receive(message: PeerMessage<In>): void {
    const { id } = message
    if (message.type === 'ask') void this.#answer(id, message.question)
    else if (message.type === 'cancel') this.serving.get(id)?.abort(unpackError(message.reason))
    else {
      const waiting = this.waiting.get(id)
      this.waiting.delete(id)
      if (message.error) waiting?.reject(unpackError(message.error))
      else waiting?.resolve(message.value)
    }
  }

  /** Fails what it waits for, and cancels what it serves. */
  close(why: Error): void {
    for (const { reject } of this.waiting.values()) reject(why)
    this.waiting.clear()
    for (const controller of this.serving.values()) controller.abort(why)
  }

  async #answer(id: number, question: In): Promise<void> {
    const { send, serve, pack } = this.side
    const controller = new AbortController()
    this.serving.set(id, controller)
    try {
      send({ type: 'answer', id, value: await serve(question, controller.signal) })
    } catch (thrown) {
      send({ type: 'answer', id, error: pack(thrown) })
    } finally {
      this.serving.delete(id)
    }
  }
}
