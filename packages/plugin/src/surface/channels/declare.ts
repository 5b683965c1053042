import {
  assertKnownFields,
  type BaseAddon,
  declarationError,
  isRecord,
  type Undo,
} from '@addons/core/internal'
import { CHANNEL_POINT, type ChannelData, type ChannelOrder } from './protocol.js'
import type { ChatAdapter } from './types.js'
import type { Wiring } from './wiring.js'

export type { ChatAdapter }

/** Declares a channel, with its allow-list and its test button. The wiring is loaded on use. */
export function declareChannel(plugin: BaseAddon, adapter: ChatAdapter): Undo {
  check(adapter)
  const name = adapter.id ?? ''
  const prefix = name && `${name}_`
  const allowList = `${prefix}allowed_users`
  plugin.addOption(allowList, 'text', {
    value: '',
    label: name ? `Allowed users (${name})` : 'Allowed users',
    description: 'User ids, with commas between them. Empty admits nobody, and * everybody.',
  })
  const data: ChannelData = { name }
  if (adapter.validate) {
    data.button = `${prefix}test_connection`
    plugin.addOption(data.button, 'button', { label: `Test ${name || 'the connection'}` })
  }
  let wiring: Promise<Wiring> | undefined
  return plugin.contribute(CHANNEL_POINT, data, async (order: ChannelOrder, { signal }) => {
    wiring ??= import('./wiring.js').then(({ Wiring }) => new Wiring(plugin, adapter, allowList))
    return (await wiring).obey(order, signal)
  })
}

function check(adapter: ChatAdapter): void {
  if (!isRecord(adapter as unknown) || typeof adapter.run !== 'function') {
    throw declarationError(
      'A channel has no run()',
      'Write addChannel({ run }). For one with start, stop and send, use fromStartStop() of @addons/plugin/channels.',
    )
  }
  const { id, chunkLimit = 0 } = adapter
  if (id !== undefined && !/^[a-z][a-z0-9_-]*$/.test(id)) {
    throw declarationError(
      `A channel cannot have the id ${JSON.stringify(id)}`,
      'Use small letters, digits, _ and -, or leave the id out.',
    )
  }
  if (!Number.isInteger(chunkLimit) || chunkLimit < 0) {
    throw declarationError(
      `A channel's chunkLimit cannot be ${chunkLimit}`,
      'Give a whole number, or 0 for no limit.',
    )
  }
  // An instance of a class has fields of its own.
  if (Object.getPrototypeOf(adapter) === Object.prototype)
    assertKnownFields('A channel', adapter, ['id', 'chunkLimit', 'run', 'validate'])
}
