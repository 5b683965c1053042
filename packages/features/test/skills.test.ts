import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { listSkills, skills } from '@addons/features/skills'
import { testHost } from '@addons/features/testkit'
import fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { stringify } from 'yaml'
import { addonDir, tempDir } from '../../../test/support/files.js'
import { namesIn, openHost, pluginSource, stateOf } from '../../host/test/hosts.js'
import { parseSummary } from '../src/skills/parse.js'
import { scan } from '../src/skills/scan.js'

vi.mock('../src/skills/scan.js', { spy: true })

const skill = (name, more = '', body = `Do ${name}.`) => ({
  [`skills/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: About ${name}\n${more}---\n${body}\n`,
})
const folder = (files, id = 'sample') => addonDir({ id, entrypoint: undefined }, files)
const open = (home = tempDir()) => openHost({ home, features: [skills()] })

test('a skill is announced and loaded without its add-on running, until that is disabled', async () => {
  const home = tempDir()
  const first = await open(home)
  expect(namesIn(first)).toEqual([])
  const files = { ...skill('tea'), 'skills/tea/a/b.md': 'Two', 'index.ts': pluginSource('') }
  await first.install(addonDir({}, files), { enable: true })
  await first.close()

  vi.mocked(scan).mockClear()
  const host = await open(home)
  expect(scan).not.toHaveBeenCalled()
  expect((await host.prepare({ system: 'Hi' })).system).toMatch(/^Hi\n\n.*\n- tea: About tea$/)
  expect((await host.prepare({ only: [] })).system).toBe('')
  expect(await host.call('load_skill', { name: 'tea' })).toMatch(/^Do tea\.\n.*- a\/b\.md$/s)
  expect(await host.call('load_skill', { name: 'tea', file: '.\\a\\b.md' })).toBe('Two')
  expect(stateOf(host, 'sample').state).toBe('ready')
  await host.disable('sample')
  expect([namesIn(host), (await host.prepare()).system]).toEqual([[], ''])
})

test('the commands that the prompt names stay listed past max_commands', async () => {
  const host = await open()
  await host.install(folder(skill('tea')), { enable: true })
  await host.settings.set('app', 'max_commands', 1)
  const { commands } = await host.prepare()
  const listed = ['find_commands', 'run_command', 'load_skill', 'list_skills']
  expect(commands.map(({ name }) => name)).toEqual(listed)
})

test('only the files of the skill itself can be read, and a reload is followed', async () => {
  const host = await open()
  const dir = folder({
    ...skill('tea'),
    'skills/tea/.env': 'KEY=1',
    'skills/tea/cup.png': Uint8Array.of(0x89, 0xff),
  })
  await host.install(dir, { enable: true, link: true })
  const load = (file) => host.call('load_skill', { name: 'tea', file })
  for (const file of ['../../manifest.json', join(dir, 'manifest.json'), '.env'])
    await expect(load(file)).rejects.toThrow('has no file')
  await expect(load('cup.png')).rejects.toThrow('not UTF-8')
  writeFileSync(join(dir, 'skills/tea/SKILL.md'), '---\nname: tea\ndescription: New\n---\n')
  await host.reload('sample')
  expect(await host.call('list_skills')).toBe('- tea: New')
})

test('an installed skill that was edited is not served', async () => {
  const host = await open()
  await host.install(folder(skill('tea')), { enable: true })
  writeFileSync(join(host.folders()[0].dir, 'skills/tea/SKILL.md'), 'Edited')
  await expect(host.call('load_skill', { name: 'tea' })).rejects.toThrow(/changed/)
})

test('each bad skill of an Agent Plugins package is named, and the rest load', async () => {
  const host = await open()
  const bad = {
    'skills/other/SKILL.md': '---\nname: tea\ndescription: A\n---',
    'skills/bare/SKILL.md': 'Steep.',
    'skills/colon/SKILL.md': '---\nname: colon\ndescription: Use when: asked\n---',
    'skills/deep/er/SKILL.md': '---\nname: er\ndescription: A\n---',
    ...skill('unsure', 'user_only: maybe\n'),
  }
  const $schema = 'https://agent-plugins.org/schemas/1.0.0/plugin.schema.json'
  const dir = tempDir({
    ...bad,
    'plugin.json': JSON.stringify({ $schema, name: 'pack', version: '1.0.0' }),
    'skills/404/SKILL.md':
      '\ufeff---\r\nname: 404\r\ndescription: >\r\n  A\r\n  b\r\n---\r\nC\r\nD',
  })
  await host.install(dir, { enable: true })
  expect(listSkills(host)).toMatchObject([{ name: '404', description: 'A b' }])
  expect(await host.call('load_skill', { name: '404' })).toBe('C\nD')
  const named = host.logs.flatMap(({ message }) => /(?<=in skills\/)\w+/.exec(message) ?? [])
  expect(named).toEqual(['bare', 'colon', 'deep', 'other', 'unsure'])
})

test('the prompt is bounded, and list_skills finds the rest', async () => {
  const host = await open()
  const many = Array.from({ length: 45 }, (_, index) => skill(`s${index + 10}`))
  await host.install(folder(Object.assign({}, ...many)), { enable: true })
  expect((await host.prepare()).system).toMatch(/s49\nThere are 5 more.*list_skills\.$/)
  expect(await host.call('list_skills')).toMatch(/5 more follow after "s49"/)
  expect(await host.call('list_skills', { after: 's49' })).toMatch(/^- s50.*s54$/s)
  expect(await host.call('list_skills', { query: 'ABOUT s52' })).toBe('- s52: About s52')
})

test('two of one name stay reachable, by the model and by chat command', async () => {
  const facing = 'user_facing: true\n'
  const dir = folder({
    ...skill('tea', facing, 'Green'),
    ...skill('mine', 'user_only: true\nslash: /me\n'),
  })
  const host = await testHost({ dir }, { home: tempDir() })
  onTestFinished(() => host.close())
  await host.install(folder(skill('tea', facing, 'Black'), 'second'), { enable: true })
  expect(await host.call('list_skills')).toBe('- sample/tea: About tea\n- second/tea: About tea')
  expect(await host.call('load_skill', { name: 'second/tea' })).toBe('Black')
  await expect(host.call('load_skill', { name: 'tea' })).rejects.toThrow('Several')
  await expect(host.call('load_skill', { name: 'mine' })).rejects.toThrow('no skill')
  const sent = async (input) => JSON.stringify((await host.play(input, ['Yes'])).requests)
  expect(await sent('/sample:tea a pot')).toMatch(/Green.*a pot/)
  expect(await sent('/second:tea')).toContain('Black')
  expect(await sent('/me')).toContain('Do mine.')
})

test('any description that YAML can hold is read back', () => {
  const words = fc.string({ unit: 'grapheme' }).map((text) => text.replace(/\s+/g, ' ').trim())
  fc.assert(
    fc.property(words.filter(Boolean), (description) => {
      const text = `---\n${stringify({ name: 'a', description })}---\n`
      expect(parseSummary(text, 'a').description).toBe(description)
    }),
    { seed: 1 },
  )
})
