import { AddonError, isRecord, messageOf } from '@addons/core/internal'
import type { Feature, Mounted, Tenant } from '@addons/host'
import {
  CHANNEL_POINT,
  type ChannelData,
  type ChannelOrder,
  type ChannelTest,
} from '@addons/plugin/channels'
import { whileLeading } from '../background/index.js'
import { connectChannels } from './switchboard.js'

export type { ChannelTest }

/** Has the model answer the add-ons' chat channels, in the host that runs background work. */
export function channels(): Feature {
  return (tenant: Tenant) => {
    tenant.serve(CHANNEL_POINT)
    let disconnected: Promise<void> | undefined
    const stop = whileLeading(tenant, () => {
      const disconnect = connectChannels(tenant)
      return () => {
        disconnected = disconnect()
        return disconnected
      }
    })
    const ignoreButtons = tenant.bus.on('#', ({ topic, data }) => {
      if (!topic.endsWith('.button') || !isRecord(data)) return
      const pressed = testable(tenant).find(
        (channel) => topic === `${channel.addon}.button` && channel.data.button === data.name,
      )
      if (!pressed) return
      test(pressed, true).catch((error) => tenant.log('error', messageOf(error), pressed.addon))
    })
    return () => {
      ignoreButtons()
      stop()
      return disconnected
    }
  }
}

/** Tests an add-on's channel without receiving from it. `id` picks one of several. */
export async function testChannel(tenant: Tenant, addon: string, id = ''): Promise<ChannelTest> {
  const channel = testable(tenant).find((one) => one.addon === addon && one.data.name === id)
  if (!channel) {
    throw new AddonError('E_NOT_FOUND', `${addon} has no such channel that can be tested`, {
      hint: 'The add-on must be enabled, and its adapter must have validate().',
    })
  }
  const outcome = await test(channel, false)
  return outcome.ok ? outcome : { ok: false, error: tenant.redact(outcome.error) }
}

function testable(tenant: Tenant): Mounted<ChannelData>[] {
  return tenant.contributions(CHANNEL_POINT).filter(({ data }) => data.button)
}

function test(channel: Mounted<ChannelData>, alert: boolean): Promise<ChannelTest> {
  return channel.invoke({ action: 'test', alert } satisfies ChannelOrder)
}
