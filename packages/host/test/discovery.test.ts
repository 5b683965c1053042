import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { manifest, tempDir, writeFiles } from '../../../test/support/files.js'
import { marks, namesIn, openHost, pluginDir, pluginSource, stateOf } from './hosts.js'

const project = (...names) =>
  JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, '*'])) })

function pack(dir, id, { top = '', result = `'${id}'`, addons = '.', fields = {} } = {}) {
  return {
    [`${dir}/package.json`]: `\uFEFF${JSON.stringify({ addons, exports: {} })}`,
    [`${dir}/manifest.json`]: JSON.stringify(manifest({ id, ...fields })),
    [`${dir}/index.ts`]: pluginSource(
      `this.addCmd('${id}', { instruction: 'Run.', run: () => ${result} })`,
      { top },
    ),
  }
}

test('finds direct dependencies as npm, pnpm and workspaces lay them out', async () => {
  const store = 'node_modules/.pnpm/linked@1/node_modules'
  const root = tempDir({
    'app/package.json': project('@scope/near', 'hoisted', 'linked', 'absent'),
    ...pack('app/node_modules/@scope/near', 'near'),
    ...pack('node_modules/hoisted', 'hoisted'),
    ...pack('node_modules/indirect', 'indirect'),
    ...pack(`${store}/linked`, 'linked', { top: "import word from 'word'", result: 'word' }),
    [`${store}/word/package.json`]: '{}',
    [`${store}/word/index.js`]: "module.exports = 'its own'",
  })
  symlinkSync(join(root, store, 'linked'), join(root, 'app/node_modules/linked'), 'junction')
  const host = await openHost({ discover: join(root, 'app') })
  expect(namesIn(host)).toEqual(['hoisted', 'linked', 'near'])
  expect(await host.call('linked')).toBe('its own')
  expect(stateOf(host, 'near')).toMatchObject({ origin: 'discovered', source: 'npm:@scope/near' })
  await expect(host.install(pluginDir({ id: 'near' }, ''))).rejects.toThrow(/@scope\/near/)
})

test('leaves devDependencies alone', async () => {
  const discover = tempDir({
    'package.json': JSON.stringify({ devDependencies: { tool: '*' } }),
    ...pack('node_modules/tool', 'tool'),
  })
  expect((await openHost({ discover })).list()).toEqual([])
})

test('is deferred until its files change', async () => {
  const mark = marks(tempDir())
  const top = mark.leave('ran')
  const files = { 'package.json': project('one'), ...pack('node_modules/one', 'one', { top }) }
  const options = { discover: tempDir(files), home: tempDir() }
  await (await openHost(options)).close()
  const host = await openHost(options)
  expect([namesIn(host), mark.read()]).toEqual([['one'], ['ran']])
  writeFiles(options.discover, pack('node_modules/one', 'one', { top, result: "'newer'" }))
  await openHost(options)
  expect(mark.read()).toEqual(['ran', 'ran'])
  await host.reload('one')
  expect(await host.call('one')).toBe('newer')
})

test('lists what cannot run with its reason, and runs the rest', async () => {
  const mark = marks(tempDir())
  const top = mark.leave('ran')
  const discover = tempDir({
    'package.json': project('a', 'b', 'bad', 'boxed', 'denied', 'many'),
    ...pack('node_modules/a', 'same'),
    ...pack('node_modules/b', 'same', { top }),
    ...pack('node_modules/bad', 'bad', { addons: '../a' }),
    ...pack('node_modules/boxed', 'boxed', { top, fields: { permissions: { net: [] } } }),
    ...pack('node_modules/denied', 'denied', { top }),
    ...pack('node_modules/many/first', 'first'),
    'node_modules/many/package.json': '{ "addons": ["first", "gone"] }',
  })
  const host = await openHost({ discover, policy: { deny: ['denied'] } })
  expect(host.list().map(({ id, state, error }) => [id, state, error?.code])).toEqual([
    ['same', 'ready', undefined],
    ['bad', 'failed', 'E_MANIFEST_INVALID'],
    ['boxed', 'disabled', undefined],
    ['denied', 'blocked', 'E_BLOCKED'],
    ['first', 'ready', undefined],
    ['many/gone', 'failed', 'E_MANIFEST_MISSING'],
    ['same', 'failed', 'E_DUPLICATE_ID'],
  ])
  expect(host.list().find(({ id }) => id === 'boxed').sandboxed).toBe(true)
  expect(mark.read()).toEqual([])
})
