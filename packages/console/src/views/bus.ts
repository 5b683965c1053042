import type { BusMessage } from '@addons/core/internal'
import type { ConsoleContext } from '../context.js'
import { toWire } from './wire.js'

/** A message on the bus, as pages get it. */
export interface BusEvent extends Omit<BusMessage, 'data'> {
  /** Its data, in JSON that only a frame's kit reads. */
  wire: string
}

/** The most data that a message to or from a view carries, as JSON. */
export const MOST_MESSAGE_BYTES = 64 * 1024

/** Tells pages of all that goes over the bus, with secrets masked. */
export function forwardBus({ host, broadcast, defer }: ConsoleContext): void {
  const mask = (_: string, item: unknown): unknown =>
    typeof item === 'string' ? host.redact(item) : item
  defer(
    host.bus.on('#', ({ topic, data, seq }) => {
      const whole = toWire({ data })
      const fits = Buffer.byteLength(whole) <= MOST_MESSAGE_BYTES
      const wire = fits ? JSON.stringify(JSON.parse(whole, mask)) : '{}'
      broadcast('views.bus', { topic: host.redact(topic), seq, wire } satisfies BusEvent)
    }),
  )
}
