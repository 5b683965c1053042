import type { Keychain } from '../state/secret-key.js'

/** How to back up or restore a home. */
export interface BackupOptions {
  /** What the whole backup is encrypted with. */
  passphrase: string
  /** The variables to read `ADDONS_SECRET_KEY` from. By default, the process's. */
  env?: Readonly<Record<string, string | undefined>>
  /** Where the home's key is, or is to go, if that is not in the home. */
  keychain?: Keychain
  /** Cancels it, and leaves nothing behind. */
  signal?: AbortSignal
}

/** What a backup holds, and what it does not. */
export interface Backup {
  /** When it was made, in ISO 8601. */
  created: string
  /** The ids of the add-ons that are installed in it. */
  addons: string[]
  /** The ids of the linked add-ons whose folders are outside the home, and so not in it. */
  linked: string[]
  /** The secrets that the home's key did not decrypt. They are kept as they were. */
  unreadable: string[]
}

/** Writes a home, as it is at one moment, to an encrypted file. Hosts may be running on it. */
export async function backupHome(
  home: string,
  file: string,
  options: BackupOptions,
): Promise<Backup> {
  return (await import('./backup.js')).backup(home, file, options)
}

/** Fills an empty home from a backup, with its secrets under a key of its own. A failure changes nothing. */
export async function restoreHome(
  home: string,
  file: string,
  options: BackupOptions,
): Promise<Backup> {
  return (await import('./restore.js')).restore(home, file, options)
}
