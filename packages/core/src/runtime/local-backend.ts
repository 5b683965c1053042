import type { BaseAddon } from '../addon/base-addon.js'
import { type Handler, STATE } from '../addon/state.js'
import type { Call } from '../command.js'
import { currentContext } from '../context.js'
import { type Backend, type Contribution, type Link, START } from '../declaration.js'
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
    return { ...runObjects(kind, objects, link), mapStack }
  } catch (error) {
    await release(objects)
    throw error
  }
}

function runObjects(kind: Kind, objects: BaseAddon[], link: Link): Backend {
  const handlers = new Map<string, Handler<unknown>>()
  const started: BaseAddon[] = []
  let stopped = false
  const collect = (): Contribution[] => {
    handlers.clear()
    return objects.flatMap((addon, index) =>
      [...addon[STATE].entries].map(([key, { point, data, run }]) => {
        if (!run) return { point, data }
        handlers.set(`${index}/${key}`, run)
        return { point, data, handler: `${index}/${key}` }
      }),
    )
  }
  const start = async (): Promise<void> => {
    for (const addon of objects) {
      if (stopped) return
      // Counted before it returns, so that a start which fails halfway still gets its stop hooks.
      started.push(addon)
      await addon.start()
      if (!stopped) await kind.start?.(addon)
    }
  }

  const declaration = { ...declareObjects(kind, objects, link.manifest), contributions: collect() }
  const request: Link['request'] = (service, args, signal) =>
    link.request(service, args, signal, currentContext())
  for (const { [STATE]: state } of objects) {
    if (state.texts) link.addTexts?.(state.texts)
    state.link = { ...link, request }
    state.onChange = () => {
      if (!stopped) link.notify({ type: 'declare', contributions: collect() })
    }
  }
  return {
    declaration,
    invoke(handler, args, call) {
      const run = handlers.get(handler)
      if (run) return run(args, call as Call)
      if (handler === START) return start()
      throw new AddonError('E_HANDLER_MISSING', `The add-on no longer offers ${handler}`, {
        hint: 'It has changed since it was listed. List again, and retry.',
      })
    },
    async stop(reason) {
      if (stopped) return
      stopped = true
      for (const addon of started) {
        const hooks = kind.stopHooks?.(addon, reason) ?? []
        for (const hook of hooks.toReversed()) addon[STATE].lifetime.add(hook)
      }
      await release(objects)
    },
  }
}

async function release(objects: BaseAddon[]): Promise<void> {
  for (const addon of objects.toReversed()) await addon[STATE].lifetime.end(CLEANUP_MS)
}
