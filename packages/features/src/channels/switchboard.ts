import { AddonError } from '@addons/core'
import type { Tenant } from '@addons/host'
import { CHANNEL_POINT, CHANNEL_SERVICE } from '@addons/plugin/channels'
import { Line, nameOf } from './line.js'

/** Connects the channels of the enabled add-ons, and follows them. Gives what disconnects them. */
export function connectChannels(tenant: Tenant): () => Promise<void> {
  const lines = new Map<string, Line>()
  /** Each channel's latest line, which its next one must wait for. */
  const latest = new Map<string, Line>()
  const running = new Set<Line>()

  const follow = (): void => {
    const offered = tenant.contributions(CHANNEL_POINT)
    const wanted = new Map(offered.map((channel) => [nameOf(channel), channel]))
    for (const [name, line] of lines) {
      if (wanted.delete(name)) {
        void line.review()
        continue
      }
      lines.delete(name)
      line.stop()
      line.session?.cancel()
    }
    for (const [name, channel] of wanted) {
      const line = new Line(tenant, channel, latest.get(name)?.done)
      lines.set(name, line)
      latest.set(name, line)
      running.add(line)
      void line.done.then(() => running.delete(line))
    }
  }

  const withdraw = tenant.provide(CHANNEL_SERVICE, (request, addon, signal) => {
    for (const { channel, session } of running)
      if (channel.addon === addon && session?.id === request.session)
        return session.serve(request, signal)
    throw new AddonError('E_CANCELLED', 'The channel is no longer connected')
  })
  const unfollow = tenant.onChange(follow)
  follow()

  return async () => {
    unfollow()
    for (const line of running) line.stop()
    await Promise.all([...running].map(({ done }) => done))
    withdraw()
  }
}
