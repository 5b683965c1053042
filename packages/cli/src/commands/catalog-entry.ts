import { suggestType } from '../own-type.js'
import type { Session } from '../session.js'
import { toJson } from '../terminal/text.js'

/** `addons catalog entry` */
export async function run(
  { dir, ref, url, type }: { dir: string; ref?: string; url?: string; type?: string },
  session: Session,
): Promise<unknown> {
  const { catalogs } = await session.openHost({ start: false })
  const entry = await catalogs
    .entryFor(dir, { ref, url, types: type ? [type] : [], signal: session.signal })
    .catch(suggestType)
  session.print(toJson(entry, 2))
  const step = entry.ref ? `Push ${entry.ref}` : `Publish ${entry.url}`
  session.note(`${step}, then add this entry to the catalog's "addons" list.`)
  return entry
}
