import { declarationError } from '@addons/core/internal'
import type { ChannelMessage, ChatAdapter, Receipt } from './types.js'

/** A channel in g-agent's style. */
export interface StartStopChannel extends Omit<ChatAdapter, 'run'> {
  /** Connects. It may return at once, or go on until `stop`. */
  start(receive: (message: Omit<ChannelMessage, 'reply'>) => Promise<Receipt>): unknown
  /** Disconnects. */
  stop(): unknown
  /** Sends one part of an answer. */
  send(message: { channelId: string; text: string }): unknown
}

/** Makes an adapter of a channel that has `start`, `stop` and `send`. */
export function fromStartStop(channel: StartStopChannel): ChatAdapter {
  for (const method of ['start', 'stop', 'send'] as const) {
    if (typeof channel[method] === 'function') continue
    throw declarationError(`A channel has no ${method}()`, 'Give it start, stop and send.')
  }
  return {
    id: channel.id,
    chunkLimit: channel.chunkLimit,
    validate: channel.validate?.bind(channel),
    async run({ receive, signal }) {
      const pending = new Set<Promise<Receipt>>()
      const take = (message: Omit<ChannelMessage, 'reply'>): Promise<Receipt> => {
        const { channelId } = message
        const receipt = receive({ ...message, reply: (text) => channel.send({ channelId, text }) })
        pending.add(receipt)
        return receipt.finally(() => pending.delete(receipt))
      }
      try {
        await new Promise((resolve, reject) => {
          signal.addEventListener('abort', resolve)
          Promise.resolve(channel.start(take)).catch(reject)
        })
        // Answers under way still need the connection.
        await Promise.allSettled(pending)
      } finally {
        await channel.stop()
      }
    },
  }
}
