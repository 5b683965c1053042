import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { listFiles } from '@addons/core/internal/integrity'
import { describe, expect, it, vi } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import {
  gitEnv,
  gitRepository,
  gitServer,
  hasGit,
  loopback,
} from '../../../test/support/git-server.js'
import { eventually } from '../../../test/support/time.js'
import { fetchSource, listRefs } from '../src/sources/fetch.js'
import type { FetchContext, GitSource } from '../src/sources/source.js'

const isWindows = process.platform === 'win32'
const context = (fields: Partial<FetchContext> = {}) => ({
  endpoints: {},
  env: gitEnv(),
  stallMs: 20_000,
  into: tempDir(),
  ...fields,
})
const get = (source: Omit<GitSource, 'kind'>, fields?: Partial<FetchContext>) =>
  fetchSource({ kind: 'git', ...source }, context(fields))
const failure = (...args: Parameters<typeof get>) => get(...args).catch((error) => error)
const read = (dir: string, name = 'a') => readFileSync(join(dir, name), 'utf8')
const slashed = (path: string) => path.replaceAll('\\', '/')

/** A program that notes that it ran. */
function tripwire(name: string) {
  const dir = tempDir({ [name]: '#!/bin/sh\ntouch "$0.ran"\necho wrong\n' })
  const file = join(dir, name)
  chmodSync(file, 0o755)
  return { dir: slashed(dir), file: slashed(file), ran: () => existsSync(`${file}.ran`) }
}

function history(...initOptions: string[]) {
  const repository = gitRepository({ a: 'one' }, ...initOptions)
  const tagged = repository.commit({ a: 'two' })
  repository.git('tag', '-am', 'Release', 'v2')
  repository.git('branch', 'fix/1')
  return { repository, tagged, last: repository.commit({ a: 'three', 'in here/é': 'deep' }) }
}

describe.skipIf(!hasGit)('a git source', () => {
  it.each([{}, { old: true }, { dumb: true }])('is fetched by any ref from %j', async (options) => {
    const { repository, tagged, last } = history()
    const { url } = await gitServer(repository, options)
    for (const [fields, commit, text] of [
      [{}, last, 'three'],
      [{ ref: 'v2' }, tagged, 'two'],
      [{ ref: 'fix/1' }, tagged, 'two'],
      [{ ref: repository.first.slice(0, 9) }, repository.first, 'one'],
      [{ ref: 'main', commit: repository.first }, repository.first, 'one'],
    ] as const) {
      const { dir, resolved } = await get({ url, ...fields })
      expect(resolved).toEqual({ kind: 'git', url, ...fields, commit })
      expect(read(dir)).toBe(text)
    }
  })

  it.each(['sha1', 'sha256'])('gives a subfolder and lists refs, with %s ids', async (hash) => {
    const { repository, tagged, last } = history(`--object-format=${hash}`)
    const { url } = repository
    expect(listFiles((await get({ url, path: 'in here' })).dir)).toEqual(['é'])
    expect(await listRefs({ kind: 'git', url }, context())).toEqual({
      head: last,
      branches: new Map(Object.entries({ main: last, 'fix/1': tagged })),
      tags: new Map([['v2', tagged]]),
    })
  })

  it('downloads no history, and reports progress', async () => {
    const repository = gitRepository({ a: crypto.getRandomValues(new Uint8Array(60_000)) })
    repository.commit({ a: 'small' })
    const onProgress = vi.fn()
    await get({ url: (await gitServer(repository)).url }, { onProgress })
    expect(onProgress.mock.lastCall?.[0]).toBeLessThan(10_000)
  })

  it('F14, F12: has the committed bytes and modes, and runs no hook or filter', async () => {
    const attributes = '* text eol=crlf ident filter=mine export-ignore\n'
    const long = 'line $Id$\n'.repeat(30_000)
    const repository = gitRepository({ a: long, mixed: 'a\r\nb\n', empty: '' })
    repository.commitEntries([
      ['100644', '.gitattributes', attributes],
      ['100755', 'run', '#!/bin/sh\n'],
    ])
    const hook = tripwire('reference-transaction')
    const config = `[core]\nautocrlf=true\nhooksPath=${hook.dir}\n[filter "mine"]\nsmudge=${hook.file}`
    const env = { ...gitEnv(config), GIT_DIR: tempDir(), GIT_OBJECT_DIRECTORY: tempDir() }
    const { dir } = await get({ url: repository.url }, { env })
    expect(['a', 'mixed', 'empty'].map((name) => read(dir, name))).toEqual([long, 'a\r\nb\n', ''])
    const runs = (name: string) => (statSync(join(dir, name)).mode & 0o100) !== 0
    expect([runs('run'), runs('a')]).toEqual([!isWindows, false])
    expect(hook.ran()).toBe(false)
    expect([...readdirSync(env.GIT_DIR), ...readdirSync(env.GIT_OBJECT_DIRECTORY)]).toEqual([])
  })

  it.each([
    ['120000', 'lib/link', 'symbolic link'],
    ['160000', 'vendor', 'submodule'],
    ['100644', 'lib/A', 'one name'],
    ['100644', 'Lib/b', 'one name'],
  ])('refuses %s %s by name, unless it is left out', async (mode, path, words) => {
    const { url, commitEntries } = gitRepository({ 'lib/a': 'kept', 'other/a': '' })
    commitEntries([[mode, path, 'a']])
    const error = await failure({ url })
    expect(error).toMatchObject({ code: 'E_UNSAFE_PATH', message: expect.stringContaining(words) })
    expect(error.message).toContain(path.split('/')[0])
    expect(listFiles((await get({ url, path: 'other' })).dir)).toEqual(['a'])
    commitEntries([['100644', '.addonignore', `/${path}\n`]])
    const { dir } = await get({ url })
    expect([listFiles(dir), read(dir, 'lib/a')]).toEqual([['lib/a', 'other/a'], 'kept'])
  })

  it('refuses an ignore file that is a link, and a path that leads out', async () => {
    const { url, commitEntries, run, git } = gitRepository({ a: '' })
    commitEntries([['120000', '.addonignore', 'a']])
    expect((await failure({ url })).message).toMatch(/addonignore.*symbolic link/)
    const tree = run(['mktree'], `040000 tree ${git('rev-parse', 'HEAD~^{tree}')}\t..\n`)
    git('update-ref', 'HEAD', git('commit-tree', '-m', 'Out', tree.toString().trim()))
    expect((await failure({ url })).message).toContain('leaves its folder')
  })

  it.each([
    [20_001, '', '20,000 files'],
    [1025, 'x'.repeat(1024 ** 2), '1 GiB'],
  ])('refuses %i files before it writes any', async (length, content, limit) => {
    const { url, commitEntries } = gitRepository({})
    commitEntries(Array.from({ length }, (_, index) => ['100644', `${index}`, content]))
    const into = tempDir()
    expect((await failure({ url }, { into })).message).toContain(limit)
    expect(readdirSync(into)).toEqual([])
  })

  it('F20: never prompts for a password, and uses a stored one', async () => {
    const { url, origin } = await gitServer(gitRepository({ a: 'one' }), { login: 'ada:secret' })
    const prompt = tripwire('ask')
    const env = { ...gitEnv(`[core]\naskPass=${prompt.file}`), SSH_ASKPASS: prompt.file }
    expect((await failure({ url }, { env })).message).toContain('needs credentials')
    expect(prompt.ran()).toBe(false)
    const store = join(tempDir({ store: `${origin.replace('//', '//ada:secret@')}\n` }), 'store')
    const stored = gitEnv(`[credential]\nhelper=store --file ${slashed(store)}`)
    expect(read((await get({ url }, { env: stored })).dir)).toBe('one')
  })

  it.each([
    ['ada:hunter2 $"%', 'ada:hunter2%20%24%22%25'],
    ['hunter2:', 'hunter2'],
  ])('uses the login %s from the URL, and keeps it nowhere', async (login, written) => {
    const { url } = await gitServer(gitRepository({ a: 'one' }), { login })
    const as = (user: string) => url.replace('//', `//${user}@`)
    const [env, into] = [gitEnv('[credential]\nhelper=store'), tempDir()]
    expect((await get({ url: as(written) }, { env, into })).resolved).toMatchObject({ url })
    expect(readdirSync(into, { recursive: true })).toEqual(['files', join('files', 'a')])
    expect(readdirSync(env.HOME as string)).toEqual(['.gitconfig'])
    for (const wrong of [as(`${written}x`), as(written).replace('addon', 'gone')]) {
      const error = await failure({ url: wrong })
      expect(error.code).toBe('E_DOWNLOAD_FAILED')
      expect(JSON.stringify(error)).not.toContain('hunter2')
    }
  })

  it.skipIf(isWindows)('runs ssh in batch mode', async () => {
    const script =
      '#!/bin/sh\necho "$@" > "$0.args"\necho "Permission denied (publickey)." >&2\nexit 255'
    const dir = tempDir({ ssh: script })
    chmodSync(join(dir, 'ssh'), 0o755)
    const env = { ...gitEnv(), PATH: `${dir}:${process.env.PATH}` }
    expect((await failure({ url: 'git@127.0.0.1:a' }, { env })).hint).toContain('ssh-agent')
    expect(read(dir, 'ssh.args')).toContain('BatchMode=yes')
  })

  it('times out on a stall', async () => {
    const { origin } = await loopback(() => {})
    expect((await failure({ url: `${origin}/a` }, { stallMs: 300 })).code).toBe('E_TIMEOUT')
  })

  it("ends git's children when cancelled", async () => {
    const stop = new AbortController()
    const { origin, requests } = await loopback(() => stop.abort())
    expect((await failure({ url: origin }, { signal: stop.signal })).code).toBe('E_CANCELLED')
    // The connection is held by a child of git's.
    await eventually(() => expect(requests[0]?.socket.destroyed).toBe(true))
  })

  it('names what is missing', async () => {
    const { url } = history().repository
    expect((await failure({ url, ref: 'mian' })).hint).toBe('Did you mean "main"?')
    expect((await failure({ url, commit: 'a'.repeat(40) })).message).toContain('no branch, tag or')
    expect((await failure({ url, path: 'in-here' })).hint).toBe('Did you mean "in here"?')
    expect((await failure({ url, path: 'a' })).message).toContain('no folder "a"')
    expect((await failure({ url }, { env: { PATH: tempDir() } })).code).toBe('E_PROGRAM_MISSING')
  })

  it('checks a source that was never parsed', async () => {
    const { url } = gitRepository({})
    for (const source of [{ url: 'ext::true' }, { url: '--x' }, { url, commit: '--x' }]) {
      expect((await failure(source)).code).toBe('E_SOURCE_INVALID')
    }
  })

  it('finds out whether a plain URL is a repository or a ZIP', async () => {
    const repository = gitRepository({ 'manifest.json': '{}' })
    const url = (await gitServer(repository)).url.replace('.git', '')
    expect((await get({ url })).resolved.kind).toBe('git')
    const zip = repository.run(['archive', '--format=zip', 'HEAD'])
    const { origin } = await loopback((request, response) => {
      response.end(request.url?.startsWith('/latest') ? zip : '<html>Sign in</html>')
    })
    for (const env of [gitEnv(), { PATH: tempDir() }]) {
      const { dir, resolved } = await get({ url: `${origin}/latest` }, { env })
      expect(resolved).toEqual({ kind: 'zip', location: `${origin}/latest` })
      expect(read(dir, 'manifest.json')).toBe('{}')
    }
    expect((await failure({ url: `${origin}/page` })).message).toContain('git repository')
  })
})
