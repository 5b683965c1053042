import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createHost, listProfiles, useProfile } from '@addons/host'
import { expect, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { openHost, pluginDir, stateOf } from './hosts.js'

test('profiles share add-ons but not choices, and move with the home', async () => {
  const home = tempDir()
  const first = await openHost({ home })
  await first.install(pluginDir({}, ''), { enable: true })
  await first.settings.set('app', 'lang', 'pl')
  await first.close()
  await useProfile(home, 'café')
  expect(readFileSync(join(home, 'path.cfg'), 'utf8')).toBe('profiles/café\n')

  const copy = tempDir()
  cpSync(home, copy, { recursive: true })
  const host = await openHost({ home: copy })
  expect(stateOf(host, 'sample').state).toBe('disabled')
  expect(await host.settings.get('app', 'lang')).toBe('en')
  expect(await listProfiles(copy)).toEqual([
    { name: 'default', dir: copy, active: false },
    { name: 'café', dir: join(copy, 'profiles/café'), active: true },
  ])
  await useProfile(copy, 'default')
  expect(await (await openHost({ home: copy })).settings.get('app', 'lang')).toBe('pl')
})

test('a profile may be elsewhere, and choosing one mends a broken path.cfg', async () => {
  const [home, dir] = [tempDir({ 'path.cfg': 'two\nlines' }), tempDir()]
  await useProfile(home, dir)
  expect((await listProfiles(home)).at(-1)).toEqual({ name: dir, dir, active: true })
})

test('refuses what cannot be a home or a profile', async () => {
  const home = tempDir({ file: '' })
  await expect(createHost({ home: join(home, 'file') })).rejects.toThrow(/home .* is a file/)
  await expect(useProfile(home, join(home, 'file'))).rejects.toThrow(/is a file/)
  for (const bad of ['', 'a\nb', join(home, 'cache/work')]) {
    await expect(useProfile(home, bad)).rejects.toMatchObject({ code: 'E_USAGE' })
  }
})
