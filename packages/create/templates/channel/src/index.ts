import { BasePlugin } from '@addons/plugin'
import type { ChannelConnection } from '@addons/plugin/channels'

interface RoomEvent {
  event_id: string
  sender: string
  content: { msgtype?: string; body?: string }
}

interface Sync {
  next_batch: string
  rooms?: { join?: Record<string, { timeline?: { events: RoomEvent[] } }> }
}

export default class Matrix extends BasePlugin {
  server = this.addOption('server', 'text', { label: 'Homeserver URL', required: true })
  token = this.addOption('token', 'text', { label: 'Access token', secret: true, required: true })

  constructor() {
    super()

    // The allow-list, conversations, splitting and reconnecting are done for you.
    this.addChannel({
      chunkLimit: 8000,
      run: (connection) => this.poll(connection),
      validate: async (signal) =>
        (await this.request<{ user_id: string }>('account/whoami', { signal })).user_id,
    })
  }

  private async poll({ receive, signal }: ChannelConnection): Promise<void> {
    // The first answer is the rooms' history, which needs no reply.
    let sync = await this.request<Sync>('sync', { signal })
    while (!signal.aborted) {
      const query = new URLSearchParams({ since: sync.next_batch, timeout: '30000' })
      sync = await this.request<Sync>(`sync?${query}`, { signal })
      for (const [room, { timeline }] of Object.entries(sync.rooms?.join ?? {})) {
        for (const { event_id, sender, content } of timeline?.events ?? []) {
          if (content.msgtype !== 'm.text' || typeof content.body !== 'string') continue
          await receive({
            id: event_id,
            text: content.body,
            userId: sender,
            channelId: room,
            reply: (text) => this.post(room, text, signal),
          })
        }
      }
    }
  }

  // Bots send notices and never answer them, so this one does not answer itself.
  private post(room: string, text: string, signal: AbortSignal): Promise<unknown> {
    const path = `rooms/${encodeURIComponent(room)}/send/m.room.message/${crypto.randomUUID()}`
    const body = JSON.stringify({ msgtype: 'm.notice', body: text })
    return this.request(path, { method: 'PUT', body, signal })
  }

  private async request<Result>(path: string, init: RequestInit): Promise<Result> {
    const response = await fetch(new URL(`/_matrix/client/v3/${path}`, this.server.value), {
      ...init,
      headers: { authorization: `Bearer ${this.token.value}`, 'content-type': 'application/json' },
    })
    if (!response.ok) throw new Error(`The homeserver answered with status ${response.status}`)
    return (await response.json()) as Result
  }
}
