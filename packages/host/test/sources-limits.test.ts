import { execFile } from 'node:child_process'
import { truncateSync } from 'node:fs'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { promisify } from 'node:util'
import { gzipSync } from 'node:zlib'
import { buildSync } from 'esbuild'
import { Header } from 'tar'
import { describe, expect, test } from 'vitest'
import { type Entry, hasArchivers, serve, zipOf } from '../../../test/support/archives.js'
import { tempDir } from '../../../test/support/files.js'

const MIB = 1024 ** 2
const WORKER = `
import { networkContext } from '../src/network.js'
import { extractTarball } from '../src/sources/tarball.js'
import { fetchZip } from '../src/sources/zip.js'
const [location, into] = process.argv.slice(2)
const work = location.endsWith('.tgz')
  ? extractTarball(location, into, location)
  : fetchZip({ kind: 'zip', location }, { ...networkContext({}), into })
let peak = 0
const measure = () => { peak = Math.max(peak, process.memoryUsage.rss()) }
setInterval(measure, 10).unref()
work.then(() => 'unpacked', (error) => error.code + ' ' + error.message).then((outcome) => {
  measure()
  console.log(JSON.stringify({ outcome, peak }))
})`

const [worker] = buildSync({
  stdin: { contents: WORKER, resolveDir: import.meta.dirname },
  write: false,
  bundle: true,
  platform: 'node',
  mainFields: ['module', 'main'],
  conditions: ['@addons/source'],
}).outputFiles

/** Fetches in a process with a 64 MiB heap, and checks its whole memory too. */
async function capped(location: string) {
  const script = join(tempDir({ 'worker.cjs': worker.text }), 'worker.cjs')
  const args = ['--max-old-space-size=64', script, location, tempDir()]
  const { outcome, peak } = JSON.parse((await promisify(execFile)(process.execPath, args)).stdout)
  expect(peak).toBeLessThan(224 * MIB)
  return outcome
}

const addon = (...entries: Entry[]) => zipOf([{ name: 'a/manifest.json', text: '{}' }, ...entries])
const many = (prefix: string) =>
  Array.from({ length: 20_000 }, (_, index) => ({ name: prefix + index }))

describe.skipIf(!hasArchivers)('in little memory', () => {
  test('a download with no end is refused', async () => {
    const origin = await serve((_, response) => {
      const large = Buffer.alloc(MIB)
      new Readable({
        read() {
          this.push(large)
        },
      }).pipe(response)
    })
    expect(await capped(origin)).toMatch(/^E_TOO_LARGE .* 256 MiB/)
  })

  test('a file past 256 MiB is refused', async () => {
    const file = addon()
    truncateSync(file, 256 * MIB + 1)
    expect(await capped(file)).toMatch(/^E_TOO_LARGE .* 256 MiB/)
  })

  test('20,001 files are refused, but not outside the add-on', async () => {
    expect(await capped(addon(...many('a/')))).toMatch(/^E_TOO_LARGE .* 20,000 files/)
    expect(await capped(addon(...many('docs/')))).toBe('unpacked')
  })

  test('more than 1 GiB is refused from the headers', async () => {
    expect(await capped(addon({ name: 'a/big', claims: 1024 * MIB }))).toMatch(
      /^E_TOO_LARGE .* 1 GiB/,
    )
    const header = new Header({ path: 'package/big', type: 'File', size: 1024 * MIB + 1 })
    header.encode()
    const dir = tempDir({ 'a.tgz': gzipSync(header.block as Buffer) })
    expect(await capped(join(dir, 'a.tgz'))).toMatch(/^E_TOO_LARGE .* 1 GiB/)
  })

  test('a large file is streamed, and stopped where its header lied', async () => {
    expect(await capped(addon({ name: 'a/big', mebibytes: 230 }))).toBe('unpacked')
    const lying = addon({ name: 'a/big', mebibytes: 32, claims: 100 })
    expect(await capped(lying)).toMatch(/^E_ARCHIVE_INVALID .* too many bytes/)
  })
})
