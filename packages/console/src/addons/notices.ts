import { AddonError, ALERT, OPEN_URL } from '@addons/core/internal'
import type { ConsoleContext } from '../context.js'

/** What an add-on tells the operator, with the address that it wants opened, if any. */
export interface Notice {
  message: string
  addon?: string
  url?: string
}

const PROTOCOLS = ['http:', 'https:', 'mailto:']

/** Shows add-ons' `alert` and `openUrl` in the open pages. With none open, the host's own answer stands, which is its log. */
export function showNotices({ host, broadcast, whilePagesAreOpen }: ConsoleContext): void {
  whilePagesAreOpen(() => host.provide(ALERT, ({ message }) => broadcast('alert', { message })))
  whilePagesAreOpen(() =>
    host.provide(OPEN_URL, ({ url }, addon) => {
      const parsed = URL.parse(host.redact(String(url)))
      if (!parsed || !PROTOCOLS.includes(parsed.protocol)) {
        throw new AddonError('E_FORBIDDEN', 'The console opens only http(s) and mailto addresses', {
          hint: 'Give openUrl a whole address, such as https://example.com/.',
          addon,
        })
      }
      const { href } = parsed
      broadcast('alert', { message: `${addon}: ${href}`, addon, url: href } satisfies Notice)
    }),
  )
}
