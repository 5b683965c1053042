import type { ChatAttachment } from '@addons/core/internal/turn'

/** A message from a chat service. */
export interface ChannelMessage {
  /** What the user wrote. */
  text: string
  /** Who sent it, as the service vouches. The allow-list is checked against this. */
  userId: string
  /** The chat, room or thread. Each has one stored conversation. */
  channelId: string
  /** The service's id for it. One that was answered in that chat is not answered again, by any host. */
  id?: string
  /** Fetches its pictures and documents. It is called only for a sender who is admitted. */
  attachments?(): ChatAttachment[] | Promise<ChatAttachment[]>
  /** Sends one part of the answer. */
  reply(text: string): unknown
}

/** What became of a message. Only after `stopped` should the service deliver it again. */
export type Receipt = 'answered' | 'failed' | 'refused' | 'repeated' | 'stopped'

/** What an adapter has while it is connected. */
export interface ChannelConnection {
  /** Aborts when the adapter must disconnect. */
  signal: AbortSignal
  /** Hands a message over, and resolves when its answer has been sent. */
  receive(message: ChannelMessage): Promise<Receipt>
}

/** Connects one chat service. The allow-list, conversations, splitting and reconnecting are done for it. */
export interface ChatAdapter {
  /** Only for a plugin with several channels. It goes in front of the names of this one's options. */
  id?: string
  /** The longest message that the service takes, in UTF-16 units. By default there is no limit. */
  chunkLimit?: number
  /** Connects and receives until `signal` aborts. If it ends before that, it is run again. */
  run(connection: ChannelConnection): Promise<void>
  /** Tests the connection: gives the name of the account, or throws. */
  validate?: (signal: AbortSignal) => Promise<string> | string
}
