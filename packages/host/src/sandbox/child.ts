// The script of a sandboxed process. It runs one add-on, as its host asks.
import type { Backend, Declaration } from '@addons/core'
import { openLocal } from '@addons/core/kernel'
import { Kinds } from '../artifacts/kinds.js'
import type { Bundle } from '../loading/bundle.js'
import { Loader } from '../loading/loader.js'
import { readFrames } from './channel.js'
import { ChildCalls } from './child-calls.js'
import { channel, RemoteHost, send } from './child-link.js'
import { explainDenial } from './denials.js'
import {
  type HostQuestion,
  type Opening,
  packError,
  type Thrown,
  type ToChild,
  unpackError,
} from './protocol.js'

const host = new RemoteHost()
const calls = new ChildCalls()
let addon = ''
let backend: Backend

const exit = (): never => process.exit()

readFrames(channel, Number.POSITIVE_INFINITY, (message) => receive(message as ToChild), exit)
channel.on('error', exit).on('end', exit)
process.on('uncaughtException', onFault)
process.on('unhandledRejection', onFault)

function receive(message: ToChild): void {
  if (message.type === 'snapshot') host.snapshot = message.snapshot
  else if (message.type === 'answer') host.questions.settle(message)
  else if (message.type === 'cancel') calls.cancel(message.id, unpackError(message.reason))
  else void answer(message)
}

async function answer(question: HostQuestion & { id: number }): Promise<void> {
  const { id } = question
  try {
    send({ type: 'answer', id, value: await perform(question) })
  } catch (thrown) {
    send({ type: 'answer', id, error: explained(thrown) })
  }
}

function perform(question: HostQuestion & { id: number }): unknown {
  switch (question.type) {
    case 'open':
      return open(question)
    case 'invoke':
      return calls.invoke(backend, question.id, question)
    case 'next':
      return calls.next(question.call)
    case 'return':
      return calls.close(question.call)
    case 'stop':
      return backend.stop(question.reason)
    case 'ping':
      return undefined
  }
}

async function open(opening: Opening): Promise<Declaration> {
  const { request, addonType } = opening
  addon = request.id
  const ready = [opening.bundle]
  const loader = new Loader({
    compile: async (_id, _dir, [file = '']) =>
      ready.pop() ?? (host.ask({ type: 'compile', file }) as Promise<Bundle>),
  })
  const kind = await new Kinds().get({ id: addon, type: addonType })
  const { exports } = await loader.load({ ...request, onFault })
  backend = await openLocal(kind, exports, host.link(opening))
  return backend.declaration
}

let lastFault: unknown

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
