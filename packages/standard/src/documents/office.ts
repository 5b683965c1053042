import { finished } from 'node:stream/promises'
import { isAddonError } from '@addons/loader'
import { fromBufferPromise } from 'yauzl'
import { MIB, MOST_BINARY, tooLarge, unreadable } from './file.js'

const MOST_XML = 128 * MIB
const MOST_PARTS = 20_000
// Both encrypted files and those from before 2007 are in this container.
const COMPOUND_FILE = 'd0cf11e0'

/** Refuses, by its cause, an Office file that a parser would fail on or run out of memory with. */
export async function checkOfficeFile(bytes: Buffer, format: 'DOCX' | 'XLSX'): Promise<void> {
  const resave = `Open it, and save it as ${format} with no password.`
  if (bytes.toString('hex', 0, 4) === COMPOUND_FILE) {
    const encrypted = bytes.includes('EncryptedPackage', 0, 'utf16le')
    throw unreadable(
      encrypted ? 'it is encrypted' : 'it is in the format of Office 97-2003',
      resave,
    )
  }
  const foreign = unreadable(`it is not in the ${format} format`, resave)
  if (bytes.toString('latin1', 0, 2) !== 'PK') throw foreign
  const names = await unpack(bytes).catch((error) => {
    throw isAddonError(error) ? error : unreadable('it is damaged or cut short', resave)
  })
  if (!names.some((name) => name.startsWith(format === 'DOCX' ? 'word/' : 'xl/'))) throw foreign
}

/** Unpacks every part and keeps none, since a ZIP bomb may lie about its sizes. Gives their names. */
async function unpack(bytes: Buffer): Promise<string[]> {
  const zip = await fromBufferPromise(bytes)
  if (zip.entryCount > MOST_PARTS) {
    throw unreadable(`it has more than ${MOST_PARTS} parts`, 'Split it into smaller files.')
  }
  const names: string[] = []
  let all = 0
  let xml = 0
  for await (const entry of zip.eachEntry()) {
    names.push(entry.fileName)
    all += entry.uncompressedSize
    if (!/\/(media|embeddings)\//.test(entry.fileName)) xml += entry.uncompressedSize
    if (xml > MOST_XML) throw tooLarge('unpacked, it is', MOST_XML)
    if (all > MOST_BINARY) throw tooLarge('unpacked, it is', MOST_BINARY)
    await finished((await zip.openReadStreamPromise(entry)).resume())
  }
  return names
}
