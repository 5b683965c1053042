import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { copyOf, filesIn, HOMES, openCopy } from './copy.js'
import { PARTS } from './parts.js'

const latest = readdirSync(HOMES).sort((a, b) => Number(b) - Number(a))[0]

/** Add-ons' and users' own files, lines that only spell a name or a path, and media as it came. */
const UNVERSIONED =
  /^(addons\/[^/]+\/|uploads\/|catalog\.json|path\.cfg|blobs\/media\/)|(^|\/)data\/|\/index\.json$|\/[^/]+\.key$/

/** The same file as a later program might have written it. */
function newer(bytes: Buffer) {
  if (bytes.toString('latin1', 0, 8) === 'ADDONVEC') return Buffer.from(bytes).fill(99, 8, 9)
  const text = bytes.toString().replace(/^(\{\s*"version": ?)\d+/, '$199')
  return Buffer.from(text)
}

const versioned = filesIn(join(HOMES, latest)).filter((file) => !UNVERSIONED.test(file))

test.each(versioned)('a newer %s is refused untouched', async (file) => {
  const { read, write, optional } = PARTS.find(({ files }) => files.test(file))
  const home = copyOf(latest)
  const path = join(home, file)
  const bytes = newer(readFileSync(path))
  expect(bytes, 'it has no format version').not.toEqual(readFileSync(path))
  writeFileSync(path, bytes)

  const codes: string[] = []
  const note = (error) => void codes.push(error.code)
  const copy = await openCopy(home).catch(note)
  for (const attempt of copy ? [read, write] : []) await attempt?.(copy).catch(note)
  await copy?.host.close()

  if (!optional) expect(codes).toContain('E_FORMAT_NEWER')
  expect(readFileSync(path)).toEqual(bytes)
})
