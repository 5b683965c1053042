// The script of a sandboxed process. It runs one add-on, as its host asks.

import { AsyncLocalStorage } from 'node:async_hooks'
import {
  AddonError,
  type Backend,
  type Call,
  type Ctx,
  type Declaration,
  isRecord,
  type Kind,
  type Link,
  plain,
  untilAborted,
} from '@addons/core/internal'
import { openLocal } from '@addons/core/internal/kernel'
import { Kinds } from '../artifacts/kinds.js'
import type { Bundle } from '../loading/bundle.js'
import { Loader } from '../loading/loader.js'
import { frame, MOST_BYTES, MOST_MIB, openChannel, readFrames } from './channel.js'
import { explainDenial } from './denials.js'
import { Peer, type PeerMessage } from './peer.js'
import {
  type ChildQuestion,
  type HostQuestion,
  type Invocation,
  type News,
  type Opening,
  type Outcome,
  packError,
  type Snapshot,
  type Thrown,
} from './protocol.js'

const channel = openChannel()
/** The key of the call that the running code is in. */
const currentKey = new AsyncLocalStorage<number>()
const host = new Peer<ChildQuestion, HostQuestion>({ send, serve, pack: explained })
let snapshot: Snapshot
let addon = ''
let backend: Backend
let lastFault: unknown

const exit = (): never => process.exit()

readFrames(channel.input, Number.POSITIVE_INFINITY, receive, exit)
channel.input.on('error', exit).on('end', exit)
process.on('uncaughtException', onFault)
process.on('unhandledRejection', onFault)

function receive(sent: unknown): void {
  const message = sent as PeerMessage<HostQuestion> | { type: 'snapshot'; snapshot: Snapshot }
  if (message.type === 'snapshot') snapshot = message.snapshot
  else host.receive(message)
}

function serve(question: HostQuestion, signal: AbortSignal): Promise<unknown> {
  if (question.type === 'open') return open(question)
  if (question.type === 'stop') return backend.stop(question.reason)
  return untilAborted(signal, () => currentKey.run(question.key, invoke, question, signal))
}

async function open(opening: Opening): Promise<Declaration> {
  const { request, addonType: type, kindModule } = opening
  addon = request.id
  const exported = kindModule && (await import(kindModule.url))
  const kinds = Object.values<Kind>(exported ?? {}).filter((value) => isRecord(value))
  const kind = await new Kinds(kinds).get({ id: addon, type })
  const loader = new Loader({
    modules: kindModule && { [kindModule.name]: async () => exported },
    compile: (_id, _dir, [file = '']) => host.ask({ type: 'compile', file }) as Promise<Bundle>,
  })
  const { exports } = await loader.load({ ...request, onFault }, opening.bundle)
  backend = await openLocal(kind, exports, remoteLink(opening))
  return backend.declaration
}

/** Sends a copy, so that only plain data leaves. */
function send(message: PeerMessage<ChildQuestion> | News): void {
  const bytes = frame(plain(message))
  if (bytes.length > MOST_BYTES) {
    const message = `A sandboxed add-on can pass at most ${MOST_MIB} MiB at once`
    const hint = 'Pass it in parts, or write it to a file in this.dataDir.'
    throw new AddonError('E_TOO_LARGE', message, { hint })
  }
  channel.write(bytes)
}

/** The host, as a sandboxed add-on sees it. */
function remoteLink({ manifest, paths, dataDir }: Opening): Link {
  const assumed = new Set<[string, unknown]>()
  return {
    manifest,
    paths,
    app: () => snapshot.app,
    options: () => snapshot.options,
    values: () => (assumed.size ? new Map([...snapshot.values, ...assumed]) : snapshot.values),
    assume(...entry) {
      if (entry[1] !== undefined) assumed.add(entry)
      return () => void assumed.delete(entry)
    },
    dataDir: () => dataDir,
    translate: (key) => snapshot.texts.get(key.toLowerCase()),
    has: (id) => snapshot.enabled.has(id),
    request: (service, args, signal) =>
      host.ask({ type: 'request', key: currentKey.getStore(), service, args }, signal),
    notify: (notice) => send({ type: 'notice', key: currentKey.getStore(), notice }),
  }
}

async function invoke(invocation: Invocation, signal: AbortSignal): Promise<Outcome> {
  const { key, handler, args, call, changesArgs } = invocation
  const progress: Call['progress'] = (done, total, message) =>
    send({ type: 'progress', key, done, total, message })
  const changes = watch(changesArgs ? Object(args).ctx : call?.ctx)
  const result = await backend.invoke(handler, args, call && { ...call, signal, progress })
  if (changesArgs) return { args: { ...Object(args), ctx: undefined }, ctx: changes() }
  if (!isRecord(result) || !(Symbol.asyncIterator in result)) return { result, ctx: changes() }
  const items = (result as unknown as AsyncIterable<unknown>)[Symbol.asyncIterator]()
  // A stream that waits for its next item would never see that the loop is over.
  signal.addEventListener('abort', () => items.return?.().catch(() => {}))
  send({ type: 'stream', key, ctx: changes() })
  for await (const item of { [Symbol.asyncIterator]: () => items })
    await host.ask({ type: 'item', key, item })
  return {}
}

/** Gives the fields that have changed since, so that no other writer's are overwritten. */
function watch(ctx: Ctx | undefined): () => Partial<Ctx> | undefined {
  if (!ctx) return () => undefined
  const before = plain(ctx)
  const isChanged = ([key, value]: [string, unknown]): boolean => {
    const old = before[key as keyof Ctx]
    return value !== old && JSON.stringify(plain(value)) !== JSON.stringify(old)
  }
  return () => Object.fromEntries(Object.entries(ctx).filter(isChanged))
}

// The loader's handler and ours may both hear of one fault.
function onFault(thrown: unknown): void {
  if (thrown === lastFault) return
  lastFault = thrown
  send({ type: 'fault', error: explained(thrown) })
}

function explained(thrown: unknown): Thrown {
  const packed = packError(thrown)
  const denial = explainDenial(thrown, addon)
  return denial ? { ...packError(denial), stack: packed.stack } : packed
}
