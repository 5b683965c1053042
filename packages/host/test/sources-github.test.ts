import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import {
  type GitHubOptions,
  gitHubServer,
  gitRepository,
  hasGit,
} from '../../../test/support/git-server.js'
import { fetchSource, listRefs } from '../src/sources/fetch.js'
import { parseSource } from '../src/sources/parse.js'
import type { Source } from '../src/sources/source.js'

const HUB = 'https://github.com/ada/tools'
const TOOLS = { kind: 'github', repository: 'ada/tools' } as const

async function setUp(options?: GitHubOptions) {
  const repository = gitRepository({ 'manifest.json': 'top', 'a/manifest.json': 'old' })
  repository.git('branch', 'fix/1')
  repository.git('tag', '-am', 'Release', 'v1')
  repository.git('branch', '-m', 'trunk')
  const last = repository.commit({ 'a/manifest.json': 'new' })
  const hub = await gitHubServer({ 'ada/tools': repository }, options)
  const context = (env = {}) => ({
    endpoints: hub.endpoints,
    env,
    stallMs: 20_000,
    into: tempDir(),
  })
  async function get(source: string | Source, overrides = {}, env = {}) {
    const parsed = typeof source === 'string' ? parseSource(source, overrides) : source
    const { dir, resolved } = await fetchSource(parsed as Source, context(env))
    return { resolved, text: readFileSync(join(dir, 'manifest.json'), 'utf8') }
  }
  return { ...hub, repository, first: repository.first, last, context, get }
}

describe.skipIf(!hasGit)('a GitHub source', () => {
  it('resolves each form to a commit', async () => {
    const { get, first, last } = await setUp()
    for (const [url, overrides, text, fields] of [
      [HUB, {}, 'top', { commit: last }],
      [`${HUB}/a`, {}, 'new', { path: 'a', commit: last }],
      [`${HUB}/tree/fix/1`, {}, 'top', { ref: 'fix/1', commit: first }],
      [`${HUB}/tree/fix/1/a`, {}, 'old', { ref: 'fix/1', path: 'a', commit: first }],
      [`${HUB}/tree/fix/1/a`, { ref: 'trunk' }, 'new', { ref: 'trunk', path: 'a', commit: last }],
      [`${HUB}/tree/v1/a`, { path: '.' }, 'top', { ref: 'v1', commit: first }],
    ] as const) {
      expect(await get(url, overrides)).toStrictEqual({ text, resolved: { ...TOOLS, ...fields } })
    }
  })

  it('fetches a known commit without the API', async () => {
    const { get, first, api } = await setUp()
    expect((await get({ ...TOOLS, ref: 'trunk', path: 'a', commit: first })).text).toBe('old')
    expect(api.requests).toEqual([])
  })

  it('reads a private repository with GITHUB_TOKEN, which follows no redirect', async () => {
    const { get, archive } = await setUp({ token: 'hunter2' })
    await expect(get(HUB)).rejects.toMatchObject({ hint: expect.stringContaining('GITHUB_TOKEN') })
    await expect(get(HUB, {}, { GITHUB_TOKEN: 'old' })).rejects.toThrow('does not accept')
    expect((await get(HUB, {}, { GITHUB_TOKEN: 'hunter2' })).text).toBe('top')
    expect(archive.requests.map(({ headers }) => headers.authorization)).toEqual([undefined])
  })

  it('says what is missing, and what to do about a rate limit', async () => {
    const { get } = await setUp()
    await expect(get(`${HUB}/tree/trnk/a`)).rejects.toMatchObject({ hint: 'Did you mean "trunk"?' })
    await expect(get(`${HUB}/gone`)).rejects.toThrow('gone')
    await expect(get('github:ada/gone')).rejects.toThrow('GitHub has no ada/gone')
    await expect((await setUp({ rateLimited: true })).get(HUB)).rejects.toThrow('rate limit')
  })

  it('lists every page of refs', async () => {
    const { repository, context, first, last } = await setUp()
    const tags = Array.from({ length: 120 }, (_, index) => `create refs/tags/t${index} ${last}\n`)
    repository.run(['update-ref', '--stdin'], tags.join(''))
    const refs = await listRefs(TOOLS, context())
    expect(refs).toEqual(await listRefs({ kind: 'git', url: repository.url }, context(process.env)))
    expect([refs.head, refs.tags.size, refs.tags.get('v1')]).toEqual([last, 121, first])
  })
})
