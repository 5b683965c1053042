import { types } from 'node:util'
import type { Watch } from './faults.js'

// Some faults have no frame of the add-on in their stack: a thrown string, or the rejection of
// I/O that nobody awaits. The add-on's own view of the usual sources says whose they are, at no
// cost to any other code.

type Callable = (...args: unknown[]) => unknown

const SCHEDULERS = ['setTimeout', 'setInterval', 'setImmediate', 'queueMicrotask'] as const

/** The globals that an add-on's code gets its own version of. */
export const TRACED_GLOBALS = [...SCHEDULERS, 'fetch']

/** Values for `TRACED_GLOBALS`. Each calls whatever the global is at the time, so mocks work. */
export function tracedGlobals(watch: Watch): unknown[] {
  const globals = globalThis as unknown as Record<(typeof SCHEDULERS)[number] | 'fetch', Callable>
  const schedulers = SCHEDULERS.map(
    (name) =>
      new Proxy(globals[name], {
        apply: (_target, _self, [callback, ...rest]) =>
          globals[name](
            typeof callback === 'function' ? guard(callback, watch) : callback,
            ...rest,
          ),
      }),
  )
  return [...schedulers, (...args: unknown[]) => marked(globals.fetch(...args), watch)]
}

/** Whether `traced` has anything to add to this module. */
export function isTraced(specifier: string): boolean {
  return /^(node:)?(fs|(fs|dns|stream|timers)\/promises)$/.test(specifier)
}

/** A view of a built-in module whose promises mark their rejections as this load's. */
export function traced<T extends object>(module: T, watch: Watch, givesPromises: boolean): T {
  const views = new WeakMap<object, unknown>()
  const viewOf = (key: string | symbol, value: object): unknown => {
    if (key === 'default') return traced(value, watch, givesPromises)
    if (key === 'promises') return traced(value, watch, true)
    if (!givesPromises || typeof value !== 'function') return value
    return new Proxy(value, {
      apply: (target, self, args) => marked(Reflect.apply(target, self, args), watch),
    })
  }
  return new Proxy(module, {
    get(target, key) {
      const value = Reflect.get(target, key) as object
      if (Object(value) !== value) return value
      if (!views.has(value)) views.set(value, viewOf(key, value))
      return views.get(value)
    },
  })
}

function guard(callback: Callable, watch: Watch): Callable {
  return function (this: unknown, ...args) {
    try {
      const result = callback.apply(this, args)
      // Any other function may return a promise that is handled elsewhere.
      if (types.isAsyncFunction(callback) && types.isPromise(result)) result.catch(watch.report)
    } catch (thrown) {
      watch.report(thrown)
    }
  }
}

function marked(result: unknown, watch: Watch): unknown {
  if (!types.isPromise(result)) return result
  return result.catch((error) => {
    watch.mark(error)
    throw error
  })
}
