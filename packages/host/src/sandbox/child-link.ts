import { AddonError, type Link, plain } from '@addons/core'
import { CHANNEL_FD, frame, MOST_BYTES, MOST_MIB } from './channel.js'
import {
  type ChildQuestion,
  type Opening,
  Questions,
  type Snapshot,
  type ToHost,
} from './protocol.js'

// An `import` would evaluate its lazy exports.
const { Socket } = process.getBuiltinModule('node:net')

/** This process's end of the channel to its host. */
export const channel = new Socket({ fd: CHANNEL_FD })

/** Sends a copy, so that only plain data leaves. */
export function send(message: ToHost): void {
  const bytes = frame(plain(message))
  if (bytes.length > MOST_BYTES) {
    throw new AddonError(
      'E_TOO_LARGE',
      `A sandboxed add-on can pass at most ${MOST_MIB} MiB at once`,
      {
        hint: 'Pass it in parts, or write it to a file in this.dataDir.',
      },
    )
  }
  channel.write(bytes)
}

/** The host, as a sandboxed process sees it. */
export class RemoteHost {
  readonly questions = new Questions()
  /** It arrives ahead of the first question. */
  snapshot!: Snapshot

  async ask(question: ChildQuestion, signal?: AbortSignal): Promise<unknown> {
    let cancel = (): void => {}
    const answer = this.questions.ask((id) => {
      send({ ...question, id })
      cancel = () => send({ type: 'cancel', id })
    })
    if (signal?.aborted) cancel()
    signal?.addEventListener('abort', cancel)
    return answer.finally(() => signal?.removeEventListener('abort', cancel))
  }

  link({ manifest, paths, dataDir }: Opening): Link {
    return {
      manifest,
      paths,
      app: () => this.snapshot.app,
      options: () => this.snapshot.options,
      values: () => this.snapshot.values,
      dataDir: () => dataDir,
      translate: (key) => this.snapshot.texts.get(key.toLowerCase()),
      has: (id) => this.snapshot.enabled.has(id),
      request: (service, args, signal) => {
        if (service === 'setOption') this.#anticipate(args as { name: string; value: unknown })
        return this.ask({ type: 'request', service, args }, signal)
      },
      notify: (notice) => send({ type: 'notice', notice }),
    }
  }

  // An add-on reads its own new value at once. The snapshot that comes with the answer corrects it.
  #anticipate({ name, value }: { name: string; value: unknown }): void {
    if (value !== undefined) this.snapshot.values.set(name, value)
  }
}
