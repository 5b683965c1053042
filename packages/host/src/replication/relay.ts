import { deserialize, serialize } from 'node:v8'
import { type BusMessage, messageOf, type Undo } from '@addons/core/internal'
import type { Bus } from '@addons/core/internal/kernel'
import type { Store } from '../storage/storage.js'

/** What the relay uses of a tenant. */
interface Relayed {
  bus: Pick<Bus, 'emit' | 'on'>
  store: Store
  log(level: 'warn', message: string): void
}

/** The feature that joins a tenant's bus to the same tenant's in every other host. */
export function relayBus(tenant: Relayed): Undo {
  const bus = tenant.bus as Bus
  const { messages } = tenant.store
  if (!messages) return () => {}
  const warn = (error: unknown): void =>
    tenant.log('warn', `A message did not pass between hosts: ${messageOf(error)}`)
  const send = async ({ topic, data }: BusMessage, needsApproval: boolean): Promise<void> => {
    // One press of a button must act once, and not once on each machine.
    if (!topic.endsWith('.button'))
      await messages.publish(serialize({ topic, data, needsApproval }))
  }
  bus.relay = (...sent) => void send(...sent).catch(warn)
  const unsubscribe = messages.subscribe((bytes) => {
    if (typeof bytes === 'string') return
    try {
      const { topic, data, needsApproval } = deserialize(bytes)
      bus.receive(topic, data, needsApproval)
    } catch (error) {
      warn(error)
    }
  })
  return () => {
    bus.relay = undefined
    unsubscribe()
  }
}
