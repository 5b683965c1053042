import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { inspect } from 'node:util'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { serve } from '../../../test/support/archives.js'
import { tempDir } from '../../../test/support/files.js'
import { networkContext } from '../src/network.js'
import { withoutCredentials } from '../src/sources/credentials.js'
import { download, fetchBytes, statusOf } from '../src/sources/http.js'

const context = networkContext({ env: {} })
const limit = 1000

test('endpoints come from options, else the environment, else the defaults', () => {
  const env = { ADDONS_GITHUB_API_URL: 'http://env', ADDONS_GITHUB_RAW_URL: 'http://raw/' }
  expect(networkContext({ env, endpoints: { githubApi: 'http://given' } })).toMatchObject({
    stallMs: 30_000,
    endpoints: {
      githubApi: 'http://given',
      githubRaw: 'http://raw',
      githubArchive: 'https://codeload.github.com',
    },
  })
})

test('credentials become basic auth, and stay with their origin', async () => {
  const seen: unknown[] = []
  const other = await serve(({ headers }, response) => {
    seen.push(headers.authorization, headers['private-token'])
    response.end('here')
  })
  const origin = await serve(({ url, headers }, response) => {
    seen.push(headers.authorization)
    response.writeHead(302, { location: url === '/' ? '/next' : other }).end()
  })
  const options = { limit, headers: { 'Private-Token': 'x' } }
  const bytes = await fetchBytes(origin.replace('//', '//ada:p%40ss@'), context, options)
  expect(String(bytes)).toBe('here')
  const basic = `Basic ${btoa('ada:p@ss')}`
  expect(seen).toEqual([basic, basic, undefined, undefined])
})

test('a refusal carries its status, and no credentials', async () => {
  const origin = await serve((_, response) => response.writeHead(404).end())
  const url = `${origin.replace('//', '//ada:hunter2@')}/a?private_token=hunter2`
  const error = await fetchBytes(url, context, { limit }).catch((error) => error)
  expect([error.code, statusOf(error)]).toEqual(['E_DOWNLOAD_FAILED', 404])
  expect(inspect(error)).not.toContain('hunter2')
})

test.each([
  ['https://token@host/a@b?ref=v1&access_token=x', 'https://host/a@b?ref=v1'],
  ['https://ada:se/cret@host/a', 'https://host/a'],
  ['git+ssh://git:secret@host/a', 'git+ssh://git@host/a'],
  ['git@host:a/b', 'git@host:a/b'],
])('%s is shown as %s', (url, shown) => {
  expect(withoutCredentials(url)).toBe(shown)
})

test.each([
  ['/declared', 'E_TOO_LARGE'],
  ['/streamed', 'E_TOO_LARGE'],
  ['/gzipped', 'E_TOO_LARGE'],
  ['/silent', 'E_TIMEOUT'],
  ['/stalled', 'E_TIMEOUT'],
  ['/cut', 'E_DOWNLOAD_FAILED'],
  ['/loop', 'E_DOWNLOAD_FAILED'],
])('%s fails with %s and leaves no file', async (path, code) => {
  const origin = await serve(({ url }, response) => {
    const long = Buffer.alloc(limit + 1)
    if (url === '/declared') response.writeHead(200, { 'content-length': limit + 1 }).write('a')
    if (url === '/streamed') response.write(long)
    if (url === '/gzipped') response.setHeader('content-encoding', 'gzip').end(gzipSync(long))
    if (url === '/stalled') response.write('a')
    if (url === '/cut') response.write('a', () => response.destroy())
    if (url === '/loop') response.writeHead(302, { location: url }).end()
  })
  const file = join(tempDir(), 'file')
  const stallMs = code === 'E_TIMEOUT' ? 200 : 30_000
  const failing = download(origin + path, file, { ...context, stallMs }, { limit })
  await expect(failing).rejects.toMatchObject({ code })
  expect(existsSync(file)).toBe(false)
})

test('a download tells its progress, and can be cancelled', async () => {
  const origin = await serve((_, response) => response.setHeader('content-length', 9).write('abc'))
  const stop = new AbortController()
  const onProgress = (...progress: unknown[]) => stop.abort(progress)
  const failing = fetchBytes(origin, { ...context, signal: stop.signal, onProgress }, { limit })
  await expect(failing).rejects.toMatchObject({ code: 'E_CANCELLED' })
  expect(stop.signal.reason).toEqual([3, 9])
})
