import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'
import { messageOf } from '@addons/core/internal'
import { linkTypes } from '@addons/create'
import type { Session } from './session.js'

/** Points a project at this program's packages. Only editors need that, so a failure stops nothing. */
export async function repairTypes(dir: string, session: Session): Promise<void> {
  const host = createRequire(import.meta.url).resolve('@addons/host/package.json')
  const from = [import.meta.url, pathToFileURL(host).href]
  await linkTypes(dir, from).catch((error) => {
    session.note(`Types for your editor could not be linked: ${messageOf(error)}`)
  })
}
