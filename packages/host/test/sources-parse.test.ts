import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { isAddonError } from '@addons/core'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { describeSource, parseSource } from '../src/sources/parse.js'

const COMMIT = 'a1'.repeat(20)
const HUB = 'https://github.com/ada/tools'
const hub = (fields = {}) => ({ kind: 'github', repository: 'ada/tools', ...fields })
const git = (url: string, fields = {}) => ({ kind: 'git', url, ...fields })
const invalid = expect.objectContaining({ code: 'E_SOURCE_INVALID' })

describe('parseSource', () => {
  it.each([
    ['git+https://example.com/a.zip#v1', git('https://example.com/a.zip', { ref: 'v1' })],
    ['git+http://example.com/a#feature/é', git('http://example.com/a', { ref: 'feature/é' })],
    ['git+ssh://git@example.com:22/a.git', git('ssh://git@example.com:22/a.git')],
    ['git+ssh://git@example.com:ada/a.git#v1', git('git@example.com:ada/a.git', { ref: 'v1' })],
    ['git+file:///srv/a', git('file:///srv/a')],
    ['git://example.com/a', git('git://example.com/a')],
    ['git@github.com:ada/tools.git#main', git('git@github.com:ada/tools.git', { ref: 'main' })],
    [' https://example.com/a\n', git('https://example.com/a')],
    [`git+${HUB}.git`, git(`${HUB}.git`)],
    ['https://me:pw@github.com/ada/tools', git('https://me:pw@github.com/ada/tools.git')],
    [HUB, hub()],
    ['github.com/ada/tools/', hub()],
    ['https://WWW.github.com/ada/tools.git#v1', hub({ ref: 'v1' })],
    [`${HUB}#readme`, hub()],
    [`${HUB}?tab=readme-ov-file#usage`, hub()],
    [`${HUB}/tree/main`, hub({ ref: 'main' })],
    [`${HUB}/tree/fix/1/my%20addon`, hub({ tree: 'fix/1/my addon' })],
    [`${HUB}/blob/${COMMIT}/a/manifest.json#L3`, hub({ ref: COMMIT, path: 'a' })],
    [`${HUB}/addons/a`, hub({ path: 'addons/a' })],
    [`${HUB}/releases/tag/v1`, hub({ ref: 'v1' })],
    ['github:ada/tools/a#fix/1', hub({ ref: 'fix/1', path: 'a' })],
    ['npm:greeter', { kind: 'npm', name: 'greeter' }],
    ['npm:@ada/greeter@>=1 <3', { kind: 'npm', name: '@ada/greeter', range: '>=1 <3' }],
    ['my.greeter', { kind: 'catalog', id: 'my.greeter' }],
  ])('reads %j', (text, source) => {
    expect(parseSource(text)).toStrictEqual(source)
  })

  it.each([
    'https://example.com/A.ZIP',
    'https://example.com/get?id=1',
    `${HUB}/archive/refs/tags/v1.zip`,
    `${HUB}/releases/download/v1/a.zip`,
    `${HUB}/releases/latest/download/a`,
  ])('takes %s for a ZIP', (location) => {
    expect(parseSource(location)).toStrictEqual({ kind: 'zip', location })
  })

  it('tells local things by what they are, not by their names', () => {
    const cwd = tempDir({
      'greeter/a/x': '',
      'a b#.zip/x': '',
      packed: 'PK\x03\x04',
      'no.zip': 'x',
    })
    const folder = (...parts: string[]) => ({ kind: 'directory', dir: join(cwd, ...parts) })
    expect(parseSource('greeter', { cwd })).toEqual(folder('greeter'))
    expect(parseSource('greeter', { cwd, path: 'a' })).toEqual(folder('greeter', 'a'))
    expect(parseSource(pathToFileURL(join(cwd, 'a b#.zip')).href)).toEqual(folder('a b#.zip'))
    expect(parseSource('packed', { cwd })).toEqual({ kind: 'zip', location: join(cwd, 'packed') })
    expect(() => parseSource('no.zip', { cwd })).toThrow('neither a folder nor a ZIP')
    for (const text of ['gone.zip', './gone', 'C:\\gone\\addon', 'C:/gone']) {
      expect(() => parseSource(text, { cwd })).toThrow('no folder or file')
    }
  })

  it("lets a ref and a path override the URL's", () => {
    const given = { ref: 'v2', path: './b\\c/' }
    const wanted = { ref: 'v2', path: 'b/c' }
    expect(parseSource(`${HUB}/tree/main/a`, given)).toStrictEqual(hub(wanted))
    expect(parseSource('git@host:a#v1', given)).toStrictEqual(git('git@host:a', wanted))
  })

  it.each([
    ['', {}],
    ['.', { ref: 'v1' }],
    ['https://example.com/a.zip', { ref: 'v1' }],
    ['npm:greeter', { path: 'a' }],
    ['greeter', { ref: 'v1' }],
    [HUB, { path: '../a' }],
    [HUB, { ref: '--upload-pack=x' }],
    ['git@host:a#main:refs/x', {}],
    ['ext::sh -c x', {}],
    ['git+ext://x', {}],
    ['ssh://-oProxyCommand=x/a', {}],
    ['git@host:-a', {}],
    ['https://github.com/ada', {}],
    ['github:ada/..', {}],
    ['npm:a@file:../b', {}],
  ])('refuses %j with %j', (text, options) => {
    expect(() => parseSource(text, options)).toThrow(invalid)
  })

  it('gives a safe source or a coded error for any text, and never shows a password', () => {
    const cwd = tempDir()
    const start = fc.constantFrom(
      ...['', 'git+', 'git@', 'ssh://', 'file://', 'npm:', 'github:', `${HUB}/`, 'ext::'],
      ...['https://', 'git+ssh://', 'git+http://', 'htps://'].map((s) => `${s}me:hunter2@host`),
    )
    const piece = fc.constantFrom(...'/ : - # ? % .. a tree .git .zip \n \\ é'.split(' '), ' ')
    const rest = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(''))
    const property = fc.property(start, rest, (start, rest) => {
      let source: ReturnType<typeof parseSource>
      try {
        source = parseSource(start + rest, { cwd })
      } catch (error) {
        expect(isAddonError(error, 'E_SOURCE_INVALID')).toBe(true)
        expect(JSON.stringify(error)).not.toContain('hunter2')
        return
      }
      expect(describeSource(source)).not.toMatch(/hunter2|\n/)
      if (source.kind === 'git') expect(source.url).toMatch(/^((https?|ssh|file):\/\/|git@)(?!-)/)
      if ('ref' in source) expect(source.ref).not.toMatch(/^-|:/)
      if ('path' in source) expect(source.path?.split('/')).not.toContain('..')
    })
    fc.assert(property, { seed: 7, numRuns: 3000 })
  })
})

it('describes a source in one line', () => {
  const fields = { url: 'https://me:pw@host/a.git', ref: 'v1', path: 'b', commit: COMMIT }
  expect(describeSource({ kind: 'git', ...fields })).toBe('https://host/a.git#v1 (b) at a1a1a1a')
})
