import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { CATALOGS } from '../catalog/configured.js'
import type { Encrypted } from '../replication/rekey.js'
import { SECRETS } from '../state/profile-records.js'
import { readRecord } from '../storage/files.js'
import type { Backup } from './index.js'

/** The archive in a backup holds this record, and the home as a folder. */
export const ABOUT = 'backup.json'
export const HOME = 'home'

/** What a backup says of itself. */
export interface About {
  summary: Backup
  /** Where each symbolic link leads, by its path in the home. */
  links: Record<string, string>
}

const FORMATS = new Map([
  ['secrets.json', SECRETS.check],
  ['catalogs.json', CATALOGS.check],
])

/** The records with secrets in a copy of a home, by file: of every profile and tenant, and their spares. */
export async function encryptedRecords(home: string): Promise<Map<string, Encrypted>> {
  const records = new Map<string, Encrypted>()
  for (const entry of readdirSync(home, { recursive: true, withFileTypes: true })) {
    const check = FORMATS.get(entry.name)
    if (!check) continue
    const file = join(entry.parentPath, entry.name)
    // An add-on may have a file of the same name.
    const record = await readRecord(file).catch(() => undefined)
    if (record?.version === 1 && check(record) === undefined) records.set(file, record)
  }
  return records
}
