import type { ConsentRequest, InstallProgress } from '@addons/host'
import type { Context } from 'hono'
import type { ConsoleContext } from '../context.js'
import { type Send, streamItems } from '../http.js'
import { Questions } from '../questions.js'
import { shownSource } from './uploads.js'

/** What the operator is asked. Its `id` answers this question, about these files, once. */
export interface Question extends ConsentRequest {
  id: string
}

/** What a change streams: progress and questions, then its result. */
export type ChangeItem<Result = unknown> =
  | { type: 'progress'; progress: InstallProgress }
  | { type: 'question'; question: Question }
  | { type: 'done'; result: Result }

/** What lets the page follow, allow and cancel one of the host's operations. */
export interface Hooks {
  signal: AbortSignal
  onProgress(progress: InstallProgress): void
  consent(request: ConsentRequest): Promise<boolean>
}

const PROGRESS_MS = 100

/** The changes that are under way, each of which ends when its page leaves. */
export class Changes {
  readonly #context: ConsoleContext
  readonly questions = new Questions()
  readonly #closed = new AbortController()

  constructor(context: ConsoleContext) {
    this.#context = context
    context.defer(() => this.#closed.abort())
  }

  /** Answers a request with the stream of `work`. */
  stream(c: Context, work: (hooks: Hooks) => Promise<unknown>): Response {
    return streamItems<ChangeItem>(c, this.#context.host, async (send, left) => {
      const signal = AbortSignal.any([left, this.#closed.signal])
      try {
        const result = await work({
          signal,
          onProgress: thinned((progress) => void send({ type: 'progress', progress })),
          consent: (request) => this.#ask(request, send, signal),
        })
        await send({ type: 'done', result: result ?? {} })
      } finally {
        // The host announces only what touches running add-ons.
        this.#context.broadcast('change')
      }
    })
  }

  async #ask(
    request: ConsentRequest,
    send: Send<ChangeItem>,
    signal: AbortSignal,
  ): Promise<boolean> {
    const { source, replaces } = request
    const facts = {
      ...request,
      dependencies: await this.#packagesOf(request),
      source: shownSource(source),
      replaces: replaces && shownSource(replaces),
    }
    return this.questions.ask(
      (id) => void send({ type: 'question', question: { ...facts, id } }),
      signal,
    )
  }

  /** The host names the packages of what it has staged, but not of what is only being enabled. */
  async #packagesOf({ addon, dependencies }: ConsentRequest): Promise<string[]> {
    const isInHome = addon.origin === 'installed' || addon.origin === 'linked'
    const isKnown = this.#context.host
      .list()
      .some(({ id, pin }) => id === addon.id && pin === addon.pin)
    if (dependencies.length > 0 || !isInHome || !isKnown) return dependencies
    const [needs] = await this.#context.host.dependencies(addon.id)
    return (
      needs?.packages.map(({ name, range, installed }) => `${name}@${installed ?? range}`) ?? []
    )
  }
}

/** Passes on each new step, and a few counts a second. */
function thinned(report: Hooks['onProgress']): Hooks['onProgress'] {
  let last = { step: '', at: 0 }
  return (progress) => {
    const at = performance.now()
    if (progress.step === last.step && at - last.at < PROGRESS_MS) return
    last = { step: progress.step, at }
    report(progress)
  }
}
