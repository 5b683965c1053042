import type { Manifest } from '../manifest/types.js'
import { optionsOfManifest } from '../options/from-data.js'
import type { Registration } from './types.js'

/** The part of a manifest that the kernel needs. */
export type Described = Pick<Manifest, 'id' | 'name' | 'description'> & Partial<Manifest>

/** What a manifest says towards a registration. Throws if one of its settings is wrong. */
export function registrationOf(manifest: Described): Omit<Registration, 'rank' | 'open'> {
  const { id, name, description, activation } = manifest
  const options = optionsOfManifest(manifest)
  return { id, name, description, options, startup: activation === 'startup' }
}
