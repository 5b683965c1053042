import { join } from 'node:path'
import { expect, test } from 'vitest'
import { root } from '../../../test/support/files.js'
import { startWiki } from '../../../test/support/web-server.js'
import { cli } from './support/cli.js'

test('search works without the plugin, which then gives the same and reads the page', async () => {
  const wiki = await startWiki(['tide-1', 'tide-2', 'wind'])
  const options = { env: { WIKIPEDIA_BASE_URL: `${wiki.url}/w` } }
  const urls = [`${wiki.url}/wiki/tide-1`, `${wiki.url}/wiki/tide-2`]
  const { json } = cli()
  expect(await json(['search', 'tide'], options)).toEqual(urls)

  await json(['enable', 'web-search', '--yes'])
  await json(['config', 'set', 'web-search', 'allowed_hosts', wiki.host])
  const call = async (name, args) =>
    (await json(['call', name, JSON.stringify(args)], options)).result
  expect(await call('web_search', { query: 'tide', offset: 1 })).toEqual(urls.slice(1))
  expect(await call('web_read', { url: urls[0] })).toMatchObject({
    title: 'tide-1',
    text: 'An article.',
  })
})

test('an unknown engine is named, with the nearest', async () => {
  const { status, stderr } = await cli().run(['search', 'tide', '--provider', 'searx'])
  expect(status).toBe(1)
  expect(stderr).toContain('searxng')
})

test('the example passes its tests', async () => {
  const result = await cli().json(['test', join(root, 'examples/site-search')])
  expect(result).toMatchObject({ passed: 3, failed: 0 })
})
