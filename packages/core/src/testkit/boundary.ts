import type { Call } from '../command.js'
import { andThen, isRecord } from '../data.js'
import { type Backend, type Contribution, EVENT_POINT, type Link } from '../declaration.js'
import type { Event } from '../events/event.js'
import { plain } from '../plain.js'
import type { LeakDetector } from './leaks.js'

/**
 * Opens a back end behind a boundary that copies all that crosses it. An add-on that leans on a
 * shared object fails here, as it would in a process of its own.
 */
export async function openCopying(
  open: (link: Link) => Promise<Backend>,
  link: Link,
  leaks: LeakDetector,
): Promise<Backend> {
  const listeners = new Set<string | undefined>()
  const note = (contributions: Contribution[]): void => {
    for (const { point, handler } of contributions)
      if (point === EVENT_POINT.name) listeners.add(handler)
  }
  const outside = leaks.outside(link)
  const copyingLink: Link = {
    ...outside,
    app: () => plain(link.app()),
    options: () => plain(link.options()),
    values: () => structuredClone(link.values()),
    notify(notice) {
      if (notice.type === 'declare') note(notice.contributions)
      outside.notify(plain(notice))
    },
  }
  const backend = await leaks.run(() => open(copyingLink))
  note(backend.declaration.contributions)
  return {
    declaration: JSON.parse(JSON.stringify(backend.declaration)),
    stop: (reason) => leaks.run(() => backend.stop(reason)),
    invoke(handler, args, call) {
      const argsCopy = plain(args)
      const callCopy = call && copyCall(call)
      const outcome = leaks.run(() => backend.invoke(handler, argsCopy, callCopy))
      return andThen(outcome, (result) => {
        // A listener answers by changing its event, and any handler may change its ctx.
        const event = listeners.has(handler) ? (argsCopy as Event) : undefined
        const ctx = event ? (args as Event).ctx : call?.ctx
        if (ctx) Object.assign(ctx, plain((event ?? callCopy)?.ctx))
        if (!event) return copyStream(result, leaks) ?? plain(result)
        return void Object.assign(args as Event, plain({ data: event.data, stop: event.stop }))
      })
    },
  }
}

function copyCall({ id, signal, ctx, inline, progress }: Call): Call {
  return { id, signal, ctx: plain(ctx), inline, progress }
}

/** Copies each item of a stream, which is read as the add-on's code. Anything else gives nothing. */
export function copyStream(
  source: unknown,
  leaks: LeakDetector,
): AsyncIterable<unknown> | undefined {
  if (!isRecord(source) || !(Symbol.asyncIterator in source)) return undefined
  const iterator = (source as unknown as AsyncIterable<unknown>)[Symbol.asyncIterator]()
  const done = { done: true, value: undefined } as const
  return {
    [Symbol.asyncIterator]: () => ({
      next: () => leaks.run(async () => plain(await iterator.next())),
      return: () => leaks.run(async () => (await iterator.return?.()) ?? done),
    }),
  }
}
