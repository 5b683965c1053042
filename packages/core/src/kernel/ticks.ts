import { TICK_POINT } from '../declaration.js'
import type { AddonError } from '../errors.js'
import type { Kernel } from './kernel.js'
import { listenerTarget } from './running-call.js'
import type { Slot } from './slot.js'

/** Runs the periodic hooks of an active add-on. Their timers never keep the process alive. */
export function startTicks(kernel: Kernel, slot: Slot): NodeJS.Timeout[] {
  if (kernel.options.ticks === false) return []
  return slot.at(TICK_POINT).map(({ data, handler = '' }) => {
    const target = listenerTarget(kernel, slot.id, data.name, handler)
    let running = false
    let lastFailure: string | undefined
    const report = (error: AddonError): void => {
      // The same failure ten times a second would drown the log.
      if (error.message !== lastFailure && slot.phase === 'active') kernel.reporter.report(error)
      lastFailure = error.message
    }
    const tick = async (): Promise<void> => {
      if (running) return
      running = true
      await slot.invoke(target, undefined, {}).catch(report)
      running = false
    }
    return setInterval(tick, data.every).unref()
  })
}
