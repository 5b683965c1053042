import type { BaseAddon } from '../addon/base-addon.js'
import { type Handler, STATE } from '../addon/state.js'
import type { Call } from '../command.js'
import { currentContext } from '../context.js'
import {
  type Backend,
  type Contribution,
  type Declaration,
  type Link,
  START,
  type StopReason,
} from '../declaration.js'
import { AddonError } from '../errors.js'
import type { Kind } from '../kind.js'
import { declareObjects } from './declare.js'
import { instantiate } from './instantiate.js'

const CLEANUP_MS = 5000

/** Runs an add-on's objects in this process: all of them, or none. */
export async function openLocal(
  kind: Kind,
  source: unknown,
  link: Link,
  mapStack?: Backend['mapStack'],
): Promise<Backend> {
  const objects = await instantiate(kind, source)
  if (objects.some((addon) => addon[STATE].inUse)) {
    throw new AddonError('E_ENTRYPOINT_INVALID', 'This add-on object is already running', {
      hint: 'Pass its class or a factory, so that each host and tenant gets its own.',
    })
  }
  for (const addon of objects) addon[STATE].begin()
  try {
    return new LocalBackend(kind, objects, link, mapStack)
  } catch (error) {
    await release(objects)
    throw error
  }
}

class LocalBackend implements Backend {
  readonly declaration: Declaration
  readonly mapStack: Backend['mapStack']
  readonly #kind: Kind
  readonly #objects: BaseAddon[]
  readonly #started: BaseAddon[] = []
  #handlers = new Map<string, Handler<unknown>>()
  #stopped = false

  constructor(kind: Kind, objects: BaseAddon[], link: Link, mapStack: Backend['mapStack']) {
    this.#kind = kind
    this.#objects = objects
    this.mapStack = mapStack
    const declared = declareObjects(kind, objects, link.manifest)
    this.declaration = { ...declared, contributions: this.#collect() }
    const request: Link['request'] = (service, args, signal) =>
      link.request(service, args, signal, currentContext())
    for (const addon of objects) {
      const { texts } = addon[STATE]
      if (texts) link.addTexts?.(texts)
      addon[STATE].link = { ...link, request }
      addon[STATE].onChange = () => {
        if (!this.#stopped) link.notify({ type: 'declare', contributions: this.#collect() })
      }
    }
  }

  invoke(handler: string, args: unknown, call?: Call): unknown {
    const run = this.#handlers.get(handler)
    if (run) return run(args, call as Call)
    if (handler === START) return this.#start()
    throw new AddonError('E_HANDLER_MISSING', `The add-on no longer offers ${handler}`, {
      hint: 'It has changed since it was listed. List again, and retry.',
    })
  }

  async stop(reason: StopReason): Promise<void> {
    if (this.#stopped) return
    this.#stopped = true
    for (const addon of this.#started) {
      const hooks = this.#kind.stopHooks?.(addon, reason) ?? []
      for (const hook of hooks.toReversed()) addon[STATE].lifetime.add(hook)
    }
    await release(this.#objects)
  }

  async #start(): Promise<void> {
    for (const addon of this.#objects) {
      if (this.#stopped) return
      // Counted before it returns, so that a start which fails halfway still gets its stop hooks.
      this.#started.push(addon)
      await addon.start()
      if (!this.#stopped) await this.#kind.start?.(addon)
    }
  }

  #collect(): Contribution[] {
    const contributions: Contribution[] = []
    this.#handlers = new Map()
    for (const [index, addon] of this.#objects.entries()) {
      for (const [key, { point, data, run }] of addon[STATE].entries) {
        const handler = `${index}/${key}`
        if (run) this.#handlers.set(handler, run)
        contributions.push(run ? { point, data, handler } : { point, data })
      }
    }
    return contributions
  }
}

async function release(objects: BaseAddon[]): Promise<void> {
  for (const addon of objects.toReversed()) await addon[STATE].lifetime.end(limit)
}

function limit(cleanup: Promise<void>): Promise<void> {
  let timer: NodeJS.Timeout
  return new Promise<void>((resolve, reject) => {
    timer = setTimeout(reject, CLEANUP_MS, new Error(`it did not finish in ${CLEANUP_MS / 1000} s`))
    void cleanup.then(resolve)
  }).finally(() => clearTimeout(timer))
}
