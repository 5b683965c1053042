import { join } from 'node:path'
import { BasePlugin } from '@addons/plugin'
import { expect, test } from 'vitest'
import { addonDir, tempDir, writeFiles } from '../../../test/support/files.js'
import { marks, openHost, pluginDir, pluginSource } from './hosts.js'

const command = (name, more = '') =>
  `this.addCmd('${name}', { instruction: 'Run.', run: () => 1, ${more} });`
const report = async (host) =>
  (await host.doctor()).map(
    ({ severity, check, addon = '-', cause, fix }) =>
      `${severity} ${check} ${addon} ${cause} ${fix}`,
  )
const lines = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern))

test('finds nothing in a sound home, starts nothing, and runs nothing that is disabled', async () => {
  const mark = marks(tempDir())
  const host = await openHost({ home: tempDir(), start: false })
  const members = `start() { ${mark.leave('started')} }`
  await host.install(pluginDir({ id: 'on' }, '', { members }))
  await host.enable('on')
  await host.install(pluginDir({ id: 'off' }, '', { top: mark.leave('off') }))
  expect([await report(host), mark.read()]).toEqual([[], []])
})

test('checks manifests, pins, dependencies, settings and locale files', async () => {
  const home = tempDir()
  const host = await openHost({ home })
  await host.install(pluginDir({ id: 'edited' }, ''))
  const needy = addonDir(
    { id: 'needy' },
    { 'index.ts': pluginSource(''), 'package.json': '{ "dependencies": { "not-here": "^1" } }' },
  )
  await host.install(needy, { link: true })
  const index = pluginSource(`this.addOption('city', 'text', { required: true })`)
  const files = { 'index.ts': index, 'locale/locale.en.ini': '[LOCALE]\nnonsense\n' }
  await host.install(addonDir({ setings: [] }, files), { enable: true })
  writeFiles(join(home, 'addons/plugins/edited'), { 'index.ts': '' })
  expect(await report(host)).toEqual(
    lines(
      /^failure pin edited/,
      /^failure dependencies needy .*not-here/,
      /^failure settings sample .*Set the option "city" of sample/,
      /^warning manifest sample .*Did you mean "settings"/,
      /^warning locale sample .*locale.en.ini:2/,
    ),
  )
})

test('shows a failure to load, a recorded failure to start, and a lost secret', async () => {
  const home = tempDir()
  const flag = join(tempDir(), 'flag')
  const first = await openHost({ home, env: { ADDONS_SECRET_KEY: 'the first key' } })
  const top = `if (process.getBuiltinModule('fs').existsSync(${JSON.stringify(flag)})) throw new Error('no load')`
  await first.install(pluginDir({ id: 'a' }, '', { top }), { enable: true })
  const members = `start() { throw new Error('no start') }`
  await first.install(pluginDir({ id: 'b' }, '', { members }))
  await first.enable('b').catch(() => {})
  const token = `this.addOption('token', 'text', { secret: true })`
  await first.install(pluginDir({ id: 'c' }, token), { enable: true })
  await first.settings.set('c', 'token', 'hush-hush')
  await first.close()
  writeFiles(join(flag, '..'), { flag: '' })
  const host = await openHost({ home, start: false, env: { ADDONS_SECRET_KEY: 'another key' } })
  expect(await report(host)).toEqual(
    lines(
      /^failure load a .*no load/,
      /^failure load b .*no start/,
      /^failure settings c .*re-entry/,
    ),
  )
})

test('F17, F18: names each clash, and each command that is left out', async () => {
  const host = await openHost({ home: tempDir() })
  const one = command('notes.find') + command('notes_find') + command('search')
  await host.install(pluginDir({ id: 'one' }, one), { enable: true })
  const odd = `import * as z from 'zod'`
  const two = command('search') + command('odd', 'params: z.string()')
  await host.install(pluginDir({ id: 'two' }, two, { top: odd }), { enable: true })
  expect(await report(host)).toEqual(
    lines(
      /^failure commands two .*"odd" is left out/,
      /^warning .*one\/notes.find clashes with one\/notes_find/,
      /^warning .*two\/search clashes with one\/search/,
    ),
  )
})

test.each([
  [{ enabled: false }, [/^warning .*switches all/]],
  [{ allow: ['sampel'] }, [/^failure .*none may run/, /^warning .*Did you mean "sample"/]],
  [{ deny: ['other'] }, [/^warning .*denies "other"/]],
  [{ allow: ['sample'], deny: ['Sample'] }, [/^failure/, /^warning .*both allows and denies/]],
])('checks the policy %j', async (policy, expected) => {
  const host = await openHost({ policy })
  expect(await report(host)).toContainEqual(expect.stringMatching(/^warning .*No add-on was found/))
  await host.add(class extends BasePlugin {}, { manifest: { id: 'sample' } })
  expect(await report(host)).toEqual(lines(...expected))
})
