import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { tempDir, writeFiles } from '../../../test/support/files.js'
import { openHost, pluginDir } from './hosts.js'

const BODY = `const token = this.addOption('token', 'text', { secret: true })
  this.addCmd('length', { run: () => token.value.length })`
const release = (version) => pluginDir({ version }, BODY)
const unasked = { code: 'E_CONSENT_REQUIRED' }

async function installed() {
  const [home, dir] = [tempDir(), release('1.0.0')]
  const host = await openHost({ home })
  await host.install(dir, { enable: true })
  return { home, dir, host }
}

test.each(['operator', 'tenant'])(
  "another folder gets the %s's secret only with consent",
  async (whose) => {
    const { host } = await installed()
    const second = release('2.0.0')
    await host.install(second)
    const holder = whose === 'tenant' ? await host.tenant('alice') : host
    await holder.settings.set('sample', 'token', 'hunter2-hunter2')

    await expect(host.install(release('3.0.0'))).rejects.toMatchObject(unasked)
    const consent = vi.fn(() => false)
    await expect(host.install(release('2.0.1'), { force: true, consent })).rejects.toThrow(
      /declined/,
    )
    expect(consent.mock.calls).toMatchObject([[{ action: 'replace', replaces: second }]])
    // The same folder, the same files elsewhere, and a rollback need no answer.
    await host.install(release('2.0.0'), { force: true, consent })
    await host.rollback('sample', { consent })
    await host.install(release('3.0.0'), { consent: () => true })
    expect(await holder.call('length')).toBe(15)
  },
)

test('the origin outlasts a removal, and a purge leaves nothing to take over', async () => {
  const { home, dir, host: first } = await installed()
  await first.settings.set('sample', 'token', 'hunter2-hunter2')
  await first.uninstall('sample')
  await first.close()

  const host = await openHost({ home })
  await expect(host.install(release('2.0.0'))).rejects.toThrow(`was installed from ${dir}`)
  await host.install(writeFiles(dir, { 'README.md': 'A later version' }))
  await host.uninstall('sample', { purge: true })
  expect(await host.install(release('2.0.0'))).toMatchObject({ version: '2.0.0' })
})

test('secrets whose origin was not recorded are asked about', async () => {
  const { home, dir, host } = await installed()
  await host.settings.set('sample', 'token', 'hunter2-hunter2')
  await host.uninstall('sample')
  for (const file of readdirSync(home, { recursive: true, encoding: 'utf8' }))
    if (file.endsWith('origin.json')) rmSync(join(home, file))
  await expect(host.install(dir)).rejects.toThrow('was installed from an unknown source')
})

test.each(['operator', 'tenant'])(
  "the %s's secret in another profile is asked about",
  async (whose) => {
    const { home, host: first } = await installed()
    const holder = whose === 'tenant' ? await first.tenant('alice') : first
    await holder.settings.set('sample', 'token', 'hunter2-hunter2')
    await first.close()
    writeFiles(home, { 'path.cfg': 'profiles/work' })
    const host = await openHost({ home })
    await expect(host.install(release('2.0.0'))).rejects.toMatchObject(unasked)
  },
)
