import { readFile, rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import { OWNER_ONLY, parseRecord, readIfPresent, readRecord, removeEmptyFolders } from './files.js'
import type { Place } from './layout.js'
import { removeLeftovers, writeAtomic } from './write-atomic.js'

/** The record at a place. If it is damaged and has a sound copy, the error leads to that. */
export async function readPlace({ file, lastGood }: Place): Promise<object | undefined> {
  const bytes = await readIfPresent(file)
  if (!bytes) return undefined
  try {
    return await parseRecord(bytes, file)
  } catch (error) {
    if (!lastGood || !(await readRecord(lastGood).catch(() => undefined))) throw error
    const hint = `Correct the file, or copy ${lastGood} over it: that is how it was last saved. It has not been changed.`
    return parseRecord(bytes, file, hint)
  }
}

/**
 * Makes the copy the same as the record, for the record's only writer. It is no older version, so a
 * secret that was removed is gone from both. It never fails, for the record itself is safe.
 */
export async function keepLastGood(copy: string, text: string | undefined): Promise<void> {
  const discard = async (): Promise<void> => {
    await rm(copy, { force: true })
    await removeEmptyFolders(dirname(copy), dirname(dirname(copy)))
  }
  if (text === (await readFile(copy, 'utf8').catch(() => undefined))) return
  await removeLeftovers(copy).catch(() => {})
  if (text === undefined) await discard().catch(() => {})
  else
    await writeAtomic(copy, text, { mode: OWNER_ONLY, durable: false })
      .catch(discard)
      .catch(() => {})
}
