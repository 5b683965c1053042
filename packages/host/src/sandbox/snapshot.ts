import { type Link, plain } from '@addons/core/internal'
import { domainOf, MAIN_DOMAIN } from '@addons/core/internal/locale'
import type { Owner } from './plan.js'
import type { Snapshot } from './protocol.js'

/** Makes snapshots of `link`, but none while the kernel's own link, `source`, gives the same objects. */
export function snapshots(
  { kernel, library }: Owner,
  source: Link,
  link: Link,
): () => Snapshot | undefined {
  const { id } = link.manifest
  let last: unknown[] = []
  return () => {
    const now = [source.app(), source.options(), source.values(), kernel.slots.all]
    if (now.every((part, index) => part === last[index])) return undefined
    last = now
    const app = plain(link.app())
    const options = plain(link.options())
    const values = new Map(link.values())
    const texts = [MAIN_DOMAIN, domainOf(id)].flatMap((domain) =>
      Object.entries(library.translations.locales.entries(domain, app.lang)),
    )
    const enabled = kernel.slots.all.map((slot) => slot.id).filter((other) => link.has(other))
    return { app, options, values, texts: new Map(texts), enabled: new Set(enabled) }
  }
}
