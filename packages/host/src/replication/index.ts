import type { Keychain } from '../state/secret-key.js'
import type { Storage } from '../storage/storage.js'

/** How to import a home. `env` has the `ADDONS_SECRET_KEY` that the machines share. */
export interface ImportOptions {
  /** The variables to read. By default, the process's. */
  env?: Readonly<Record<string, string | undefined>>
  /** Where the home's own key is, if that is not in the home. */
  keychain?: Keychain
}

/** What an import moved, and what it did not. */
export interface ImportedHome {
  /** The ids of the add-ons that were copied. */
  addons: string[]
  /** The names of the tenants that were copied. */
  tenants: string[]
  /** How many records and blobs: settings, secrets, conversations and features' state. */
  records: number
  /** The secrets that could not be decrypted, and must be set again. */
  unreadable: string[]
  /** The add-ons that were linked or copied in by hand, and must be installed again. */
  left: string[]
  /** The data folders, local indexes and overrides, which stay on this machine. */
  folders: string[]
}

/** Copies a home's add-ons and active profile into a storage. It overwrites nothing, and can be run again. */
export async function importHome(
  home: string,
  storage: Storage,
  options: ImportOptions = {},
): Promise<ImportedHome> {
  return (await import('./import-home.js')).copyHome(home, storage, options)
}
