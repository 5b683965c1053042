import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { digest, writePin } from '@addons/core/internal/integrity'
import { describe, expect, test } from 'vitest'
import { manifest, tempDir, writeFiles } from '../../../test/support/files.js'
import { pluginSource } from '../../host/test/hosts.js'
import { catalogFile, catalogText, entry, serveFiles } from '../../host/test/support/catalogs.js'
import { allText, cli } from './support/cli.js'

const WRONG = 'f'.repeat(64)

/** The files of a plugin in a folder named after it. Its command gives its one setting. */
const files = (id, fields = {}) => ({
  [`${id}/manifest.json`]: JSON.stringify(manifest({ id, ...fields })),
  [`${id}/index.ts`]: pluginSource(`const word = this.addOption('word', 'text', { value: 'own' })
    this.addCmd('${id}', { instruction: 'Say it.', run: () => word.value })`),
})

test('catalogs are added, searched and removed, and one that is down hides no other', async () => {
  const { run, json } = cli()
  const { url } = await serveFiles({ '/a.json': catalogText(entry({ path: 'a.zip' })) })
  const file = catalogFile()
  expect((await run(['catalog', 'add', `${url}/slip.json`])).status).toBe(1)
  await json(['catalog', 'add', `${url}/a.json`, '--trusted'])
  await json(['catalog', 'add', file])
  rmSync(file)
  const found = await run(['catalog', 'search', 'sample'])
  expect(found).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/sample +plugin +1\.0\.0/),
  })
  expect(found.stderr).toContain(file)
  await json(['catalog', 'remove', file])
  expect(await json(['catalog', 'list'])).toMatchObject([
    { location: `${url}/a.json`, trusted: true },
  ])
})

describe('installing by id', () => {
  test('checks id, type, version and both pins before anything changes', async () => {
    const { home, run, json } = cli()
    const dir = tempDir(files('sample'))
    const catalog = join(dir, 'addons.json')
    const offer = (fields) => writeFiles(dir, { 'addons.json': catalogText(entry(fields)) })
    offer({})
    await json(['catalog', 'add', catalog, '--trusted'])
    await json(['install', 'sample'])
    const before = allText(join(home, 'addons'))

    writeFiles(dir, {
      ...files('sample', { version: '2.0.0' }),
      ...files('other', { version: '2.0.0' }),
    })
    const good = { version: '2.0.0', sha256: await digest(join(dir, 'sample')), trusted: true }
    const refused = async (fields) => {
      offer({ ...good, ...fields })
      expect((await run(['install', 'sample', '--yes'])).status, JSON.stringify(fields)).toBe(1)
      expect(allText(join(home, 'addons'))).toBe(before)
    }
    await refused({}) // A trusted entry needs the manifest's pin too.
    await writePin(join(dir, 'sample'), WRONG)
    await refused({ trusted: false })
    await writePin(join(dir, 'sample'), good.sha256)
    await refused({ path: 'other', sha256: null, trusted: false })
    await refused({ type: 'tool' })
    await refused({ version: '3.0.0' })
    await refused({ sha256: WRONG })

    offer(good)
    await json(['install', 'sample'])
    expect(await json(['list'])).toMatchObject([{ id: 'sample', version: '2.0.0' }])
  })
})

describe('installing a bundle', () => {
  const bundle = (second, rest = '') =>
    tempDir({
      ...files('one'),
      ...files('two'),
      'addons.bundle.yaml': `id: pair\nplugins:\n  - { id: one, path: one }\n  - ${second}\n${rest}`,
    })

  test("lands whole, with its settings under the operator's", async () => {
    const { json } = cli()
    const dir = bundle(
      '{ id: two, url: ./two }',
      'enabled: [one]\nconfig: { one: { word: bundled } }',
    )
    await json(['install', dir, '--enable', '--yes'])
    expect(await json(['list'])).toMatchObject([
      { id: 'one', enabled: true },
      { id: 'two', enabled: false },
    ])
    expect(await json(['call', 'one'])).toEqual({ result: 'bundled' })
    await json(['config', 'set', 'one', 'word', 'mine'])
    await json(['install', dir, '--force', '--enable', '--yes'])
    expect(await json(['call', 'one'])).toEqual({ result: 'mine' })
  })

  test.each([
    [`{ id: two, path: two, sha256: ${WRONG} }`, WRONG],
    ['{ id: three, path: two }', 'three'],
    ['{ id: absent, builtin: true }', 'absent'],
  ])('does not land at all with the member %s', async (second, cause) => {
    const { run, json } = cli()
    const refusal = await run(['install', bundle(second), '--enable', '--yes'])
    expect(refusal).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) })
    expect(await json(['list'])).toEqual([])
  })
})
