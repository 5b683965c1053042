import { chmodSync, readFileSync, statSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { digest, selectFiles, writePin } from '@addons/core/internal/integrity'
import { pack } from '@addons/host/pack'
import { expect, onTestFinished, test, vi } from 'vitest'
import { addonDir, tempDir, writeFiles } from '../../../test/support/files.js'
import { extractZip } from '../src/sources/zip.js'

const FILES = {
  'index.ts': 'export default 1',
  'é/run.sh': '',
  '.env': 'A=1',
  '.gitignore': 'notes',
  notes: '',
}
const elsewhere = () => ({ output: join(tempDir(), 'out.zip') })

test("the ZIP holds exactly the selection, with the folder's digest", async () => {
  const dir = addonDir({}, FILES)
  chmodSync(join(dir, 'é/run.sh'), 0o700)
  const { file, sha256 } = await pack(dir, elsewhere())
  const out = await extractZip(file, tempDir())
  expect(await selectFiles(out, { all: true })).toEqual(['index.ts', 'manifest.json', 'é/run.sh'])
  expect([sha256, await digest(out)]).toEqual(Array(2).fill(await digest(dir)))
  const runs = (folder: string) => statSync(join(folder, 'é/run.sh')).mode & 0o100
  expect(runs(out)).toBe(runs(dir))
})

test('time zone, times, modes and earlier outputs change no byte', async () => {
  const dir = addonDir({}, FILES)
  const first = readFileSync((await pack(dir, { output: join(dir, 'first.zip') })).file)
  onTestFinished(() => void vi.unstubAllEnvs())
  for (const zone of ['Pacific/Kiritimati', 'America/St_Johns']) {
    vi.stubEnv('TZ', zone)
    utimesSync(join(dir, 'index.ts'), 5, 5)
    chmodSync(join(dir, 'index.ts'), 0o600)
    expect(readFileSync((await pack(dir, { output: join(dir, 'again') })).file)).toEqual(first)
  }
})

test('a stale pin is refused', async () => {
  const dir = addonDir({}, FILES)
  await writePin(dir, await digest(dir))
  await pack(dir, elsewhere())
  writeFiles(dir, { 'index.ts': 'changed' })
  await expect(pack(dir, elsewhere())).rejects.toMatchObject({ code: 'E_PIN_MISMATCH' })
})

test.each([
  [{ 'package.json': '\uFEFF{"version":"1.1.0"}' }, /1\.0\.0.*package\.json has 1\.1\.0/],
  [{ '.gitignore': 'index.ts' }, /entrypoint/],
])('%j is refused', async (files, message) => {
  await expect(pack(addonDir({}, { ...FILES, ...files }), elsewhere())).rejects.toThrow(message)
})

test('a file that is not a ZIP is never replaced', async () => {
  const dir = addonDir({}, FILES)
  const output = join(dir, 'index.ts')
  await expect(pack(dir, { output })).rejects.toMatchObject({ code: 'E_WRITE_FAILED' })
  expect(readFileSync(output, 'utf8')).toBe(FILES['index.ts'])
})
