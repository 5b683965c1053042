import { AddonError } from './errors.js'

/** Throws if what is stored at `place` has a later format version than `known`, the latest that is read. */
export function refuseNewer(place: string, found: unknown, known: number): void {
  if (typeof found !== 'number' || found <= known) return
  throw new AddonError(
    'E_FORMAT_NEWER',
    `${place} has format version ${found}, and this program reads up to ${known}`,
    { hint: 'A newer program wrote it. Update this one. Nothing has been changed.' },
  )
}
