import type { BaseAddon } from '../addon/base-addon.js'
import { type Handler, STATE } from '../addon/state.js'
import { andThen } from '../data.js'
import type { Kind } from '../kind.js'
import { copyStream } from './boundary.js'
import type { LeakDetector } from './leaks.js'

/** The same kind, with its add-ons' `start()` and handlers run where the detector sees them. */
export function watchedKind<Addon extends BaseAddon>(
  kind: Kind<Addon>,
  leaks: LeakDetector,
): Kind<Addon> {
  const watched = new WeakSet<object>()
  const watch = (run: Handler<unknown> | undefined): Handler<unknown> | undefined => {
    if (typeof run !== 'function' || watched.has(run)) return run
    const handler: Handler<unknown> = (args, call) =>
      andThen(
        leaks.run(() => run(args, call)),
        (result) => copyStream(result, leaks) ?? result,
      )
    watched.add(handler)
    return handler
  }

  return {
    ...kind,
    declare(addon, context) {
      kind.declare?.(addon, context)
      const state = addon[STATE]
      const { contribute } = state
      const { start } = addon
      for (const entry of state.entries.values()) entry.run = watch(entry.run)
      state.contribute = (point, data, run) =>
        contribute.call(state, point, data, watch(run as Handler<unknown>))
      addon.start = () => {
        state.link = leaks.outside(state.linked('start'))
        return leaks.run(() => start.call(addon))
      }
      // A ready-made object is declared again for its next run.
      addon.defer(() => {
        Reflect.deleteProperty(addon, 'start')
        Reflect.deleteProperty(state, 'contribute')
      })
    },
  }
}
