import { CONVERSATIONS, definePoint, defineService } from '@addons/core/internal'
import type { ChatAttachment } from '@addons/core/internal/turn'

const FEATURE = 'channels() from @addons/features/channels, with background()'

/** The contribution point of channels. */
export const CHANNEL_POINT = definePoint<ChannelData, ChannelOrder>('channel', {
  feature: FEATURE,
  sandbox: { implies: () => [CONVERSATIONS] },
})

/** The service through which a connected channel has its messages answered. */
export const CHANNEL_SERVICE = defineService<ChannelRequest>('channel', {
  feature: FEATURE,
  sandbox: (request, { commands }) =>
    request.action === 'answer' ? { ...request, only: commands() } : request,
})

/** A channel's contribution. */
export interface ChannelData {
  /** The adapter's `id`, or empty. */
  name: string
  /** The button that tests it, if it can be tested. */
  button?: string
}

/**
 * What the feature asks of a channel. Each call is short, for one in flight would keep a replaced
 * add-on alive. `knows` asks whether the add-on is still the run that was given that session.
 */
export type ChannelOrder =
  { action: 'connect' | 'knows'; session: string } | { action: 'test'; alert: boolean }

/** The outcome of testing a connection. */
export type ChannelTest = { ok: true; identity: string } | { ok: false; error: string }

/** What a connected channel asks of the feature. */
export type ChannelRequest = { session: string } & (
  | { action: 'hold' | 'leave' }
  | {
      action: 'answer'
      text: string
      channelId: string
      id?: string
      attachments?: ChatAttachment[]
      /** The only commands that the turn may use. The host sets it for a sandboxed add-on. */
      only?: string[]
    }
  | { action: 'settle'; id: string }
  | { action: 'end'; error?: string }
)

/** The feature's answer to a message. A failure has `text` only if the sender can mend it. */
export type ChannelAnswer =
  { receipt: 'answered' | 'failed'; text?: string } | { receipt: 'repeated' | 'stopped' }
