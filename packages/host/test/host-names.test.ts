import { BasePlugin } from '@addons/plugin'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { namesIn, openHost, pluginDir } from './hosts.js'

const offering = (id, ...commands) =>
  pluginDir(
    { id },
    commands
      .map(
        (name) =>
          `this.addCmd(${JSON.stringify(name)}, { run: () => ${JSON.stringify(`${id}/${name}`)} })`,
      )
      .join('\n'),
  )

/** What each name reaches. */
async function meanings(host) {
  return Object.fromEntries(
    await Promise.all(namesIn(host).map(async (name) => [name, await host.call(name)])),
  )
}

it('F15: gives two long names that differ at the end two short ones', async () => {
  const [first, second] = ['one', 'two'].map((end) => `${'long_'.repeat(14)}${end}`)
  const host = await openHost()
  await host.install(offering('a', first, second), { enable: true })
  const reached = await meanings(host)
  expect(Object.values(reached)).toEqual([`a/${first}`, `a/${second}`])
  expect(Object.keys(reached).map((name) => [name.length, name.slice(-3)])).toEqual([
    [64, 'one'],
    [64, 'two'],
  ])
})

it('F16: shows a model only safe characters, and reaches the command by either name', async () => {
  const host = await openHost()
  await host.install(offering('my.notes', '@scope/find.all', '2fa'), { enable: true })
  expect(await meanings(host)).toEqual({
    _scope_find_all: 'my.notes/@scope/find.all',
    _2fa: 'my.notes/2fa',
  })
  expect(await host.call('my.notes/@scope/find.all')).toBe('my.notes/@scope/find.all')
})

it.each([
  ['a', 'b'],
  ['b', 'a'],
])('F17: keeps clashing names apart and stable, with %s before %s', async (first, second) => {
  const home = tempDir()
  const host = await openHost({ home })
  await host.install(offering(first, 'search', 'notes.find', 'notes_find'), { enable: true })
  await host.install(offering(second, 'search'), { enable: true })
  const expected = {
    search: `${first}/search`,
    notes_find: `${first}/notes_find`,
    [`${first}_notes_find`]: `${first}/notes.find`,
    [`${second}_search`]: `${second}/search`,
  }
  expect(await meanings(host)).toEqual(expected)

  await host.disable(first)
  await host.install(offering('0', 'search'), { enable: true })
  await host.enable(first)
  expect(await meanings(await openHost({ home }))).toEqual({ ...expected, _0_search: '0/search' })
})

it('agrees on names with a host that enables at the same time', async () => {
  const home = tempDir()
  const hosts = [await openHost({ home }), await openHost({ home })]
  await Promise.all(
    hosts.map((host, index) => host.install(offering(`addon${index}`, 'search'), { enable: true })),
  )
  expect(await meanings(await openHost({ home }))).toEqual({
    ...(await meanings(hosts[0])),
    ...(await meanings(hosts[1])),
  })
})

it('gives any set of commands distinct, valid names that reach them', async () => {
  const name = fc.oneof(
    fc.constantFrom('a', 'a.b', 'a_b', 'x_a', '__proto__', 'constructor', 'x/a'),
    fc
      .string({ unit: 'grapheme', minLength: 1, maxLength: 90, size: 'max' })
      .filter((text) => text.trim()),
  )
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(name, { maxLength: 6 }),
      fc.uniqueArray(name, { maxLength: 6 }),
      async (...lists) => {
        const host = await openHost()
        const keys = []
        for (const [index, id] of ['x', 'y'].entries()) {
          const plugin = new BasePlugin()
          for (const command of lists[index])
            plugin.addCmd(command, { run: () => `${id}/${command}` })
          keys.push(...lists[index].map((command) => `${id}/${command}`))
          await host.add(plugin, { manifest: { id } })
        }
        for (const given of namesIn(host)) expect(given).toMatch(/^[A-Za-z_][\w-]{0,63}$/)
        expect(await Promise.all(namesIn(host).map((given) => host.call(given)))).toEqual(keys)
      },
    ),
    { seed: 4, numRuns: 100 },
  )
})
