import { execFileSync, spawnSync } from 'node:child_process'
import { createHash, randomBytes } from 'node:crypto'
import { readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import {
  digest,
  digestFiles,
  isSelected,
  listFiles,
  selectFiles,
  writePin,
} from '@addons/core/internal/integrity'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { type Files, hasShared, shared, tempDir, writeFiles } from '../../../test/support/files.js'

const isWindows = process.platform === 'win32'
const hasGit = spawnSync('git', ['--version']).status === 0
const folder = (files: Files) => tempDir({ 'manifest.json': '{}', ...files })
const empty = (...names: string[]) => Object.fromEntries(names.map((name) => [name, '']))
const select = async (files: Files) =>
  (await selectFiles(folder(files))).filter((file) => file !== 'manifest.json')

interface Vector {
  name: string
  files: Record<string, { text?: string; base64?: string; symlink?: string }>
  sha256?: string
  error?: string
}

describe.skipIf(!hasShared)("PyGPT's digest", () => {
  const vectors: Vector[] = hasShared
    ? JSON.parse(readFileSync(shared('vectors/digest.json'), 'utf8'))
    : []
  const codes: Record<string, string> = {
    'missing-manifest': 'E_MANIFEST_MISSING',
    'manifest-not-object': 'E_MANIFEST_INVALID',
    'invalid-json': 'E_MANIFEST_INVALID',
    symlink: 'E_UNSAFE_PATH',
  }

  it.for(vectors)('$name', async ({ files, sha256, error }, { skip }) => {
    skip(isWindows && error === 'symlink')
    const dir = tempDir()
    for (const [path, { text, base64 = '', symlink }] of Object.entries(files)) {
      if (symlink) symlinkSync(symlink, join(dir, path))
      else writeFiles(dir, { [path]: text ?? Buffer.from(base64, 'base64') })
    }
    const result = digest(dir, { all: true })
    if (error) await expect(result).rejects.toMatchObject({ code: codes[error] })
    else expect(await result).toBe(sha256)
  })

  it.each(['example-extension-dark', 'example-locale'])('of %s is its pin', async (id) => {
    const dir = shared('real/pygpt', id)
    const { sha256 } = JSON.parse(readFileSync(join(dir, 'manifest.json'), 'utf8'))
    expect(await digest(dir)).toBe(sha256)
  })
})

describe('the digest', () => {
  it.each([0, 262_143, 262_144, 262_145, 1_048_576])('frames a file of %i bytes', async (size) => {
    const payload = randomBytes(size)
    const expected = createHash('sha256')
      .update('PYGPT-ADDON-SHA256-V1\0\0\0\0\x01a')
      .update(size.toString(16).padStart(16, '0'), 'hex')
      .update(payload)
      .update('\0\0\0\x0dmanifest.json\0\0\0\0\0\0\0\x02{}')
    expect(await digestFiles(folder({ a: payload }), ['manifest.json', 'a'])).toBe(
      expected.digest('hex'),
    )
  })

  it('frames each of many files, small and large, in its place', async () => {
    const sizes = [...Array(40).fill(9_000), 262_143, 5, 300_000, 0, 131_000, 262_144, 7]
    const files = sizes.map((size, index) => [`f${index + 10}`, randomBytes(size)] as const)
    const expected = createHash('sha256').update('PYGPT-ADDON-SHA256-V1\0')
    for (const [name, payload] of files) {
      expected.update(`\0\0\0\x03${name}`)
      expected.update(payload.length.toString(16).padStart(16, '0'), 'hex').update(payload)
    }
    expected.update('\0\0\0\x0dmanifest.json\0\0\0\0\0\0\0\x02{}')
    expect(await digest(folder(Object.fromEntries(files)))).toBe(expected.digest('hex'))
  })

  it("F11: is the same with a BOM before the manifest's text", async () => {
    expect(await digest(folder({ 'manifest.json': '\uFEFF{}' }))).toBe(await digest(folder({})))
  })

  it('F10: is not changed by litter, secrets, lock files or dependencies', async () => {
    const extras = empty(
      ...['.DS_Store', 'lib/._a.js', '__MACOSX/a', 'lib/Thumbs.db', 'Desktop.ini', '.a.js.swp'],
      ...['.env', 'lib/.env.local', '.npmrc', '.git/HEAD', 'lib/.git', 'node_modules/a/a.js'],
      ...['package-lock.json', 'pnpm-lock.yaml', 'yarn.lock', '.gitignore', '.npmignore'],
    )
    const clean = await digest(folder({ 'lib/a.js': 'a' }))
    const littered = folder({ 'lib/a.js': 'a', ...extras })
    expect(await digest(littered)).toBe(clean)
    expect(await digest(littered, { all: true })).not.toBe(clean)
  })

  it('names a file that has gone', async () => {
    await expect(digestFiles(folder({}), ['gone.js'])).rejects.toMatchObject({
      code: 'E_FILE_UNREADABLE',
      message: expect.stringContaining('gone.js'),
    })
  })
})

describe('the selection', () => {
  it('keeps names that only resemble what is left out, in byte order', () => {
    const names = ['.environment', '.github/a', 'a-b/c', 'a.txt', 'a/b', 'env.js', 'manifest.json']
    expect(listFiles(folder({ ...empty(...names) }))).toEqual(names)
  })

  it('follows .addonignore in place of .gitignore', async () => {
    const files = { ...empty('dist/a.js', 'test/a.js'), '.gitignore': 'dist/' }
    expect(await select(files)).toEqual(['test/a.js'])
    expect(await select({ ...files, '.addonignore': '\uFEFFtest/\r\n' })).toEqual(['dist/a.js'])
  })

  it('never loses the manifest, nor gains a secret, by an ignore file', async () => {
    const dir = folder({ ...empty('.env', 'a.json'), '.addonignore': '*\n!.env' })
    expect(await selectFiles(dir)).toEqual(['manifest.json'])
  })

  it('lets a nested ignore file take back what an outer one lists', async () => {
    const files = empty('out/a', '[x]/out/a', '[x]/out/a.log', '[x]/b', '[x]/c/b', 'x/b')
    expect(
      await select({ ...files, '.gitignore': 'out/\n*.log', '[x]/.gitignore': '!out/\n/b' }),
    ).toEqual(['[x]/c/b', '[x]/out/a', 'x/b'])
  })

  it('refuses an ignore file in UTF-16, which would hide nothing', async () => {
    await expect(select({ '.gitignore': Buffer.from('\uFEFFkey', 'utf16le') })).rejects.toThrow(
      '.gitignore is not saved as UTF-8',
    )
  })

  it.skipIf(isWindows)('refuses links and pipes, unless they are left out', async () => {
    const dir = folder({ 'node_modules/a': '' })
    symlinkSync('a', join(dir, 'node_modules/b'))
    symlinkSync('manifest.json', join(dir, 'link'))
    execFileSync('mkfifo', [join(dir, 'pipe')])
    const ignoring = (text: string) => selectFiles(writeFiles(dir, { '.addonignore': text }))
    await expect(ignoring('pipe')).rejects.toThrow('link is a symbolic link')
    await expect(ignoring('link')).rejects.toThrow('pipe is a device, pipe or socket')
    expect(await ignoring('link\npipe')).toEqual(['manifest.json'])
  })

  it.skipIf(!hasGit)('agrees with git on nested .gitignore files', () => {
    const leaves = ['x.log', 'y.js', 'Z.LOG']
    const folders = ['', 'a/', 'a/b/', 'a/b/a/', 'b/', 'b/c d/']
    const dir = folder(empty(...folders.flatMap((path) => leaves.map((leaf) => path + leaf))))
    const git = (...args: string[]) => execFileSync('git', args, { cwd: dir, encoding: 'utf8' })
    git('init', '--quiet')
    const glob = fc.constantFrom(
      ...['*', '*/', '*.log', '/x.log', 'y.js ', 'a', 'a/', '/b', 'b/', 'b/*', 'b/**', '**/a'],
      ...['b/a/', '**/b/y.js', 'a/**/x.log', 'c d/', '[xy].*', '# y.js', ''],
    )
    const line = fc.tuple(fc.constantFrom('', '!'), glob).map((parts) => parts.join(''))
    const rules = fc.array(line, { maxLength: 3 }).map((lines) => lines.join('\n'))
    fc.assert(
      fc.property(rules, rules, rules, (top, middle, bottom) => {
        writeFiles(dir, {
          '.gitignore': `${top}\n!manifest.json`,
          'a/.gitignore': middle,
          'a/b/.gitignore': bottom,
        })
        const listed = git(
          '-c',
          'core.ignorecase=false',
          'ls-files',
          '-oz',
          '--exclude-per-directory=.gitignore',
        )
        const kept = listed.split('\0').filter((file) => file && !file.endsWith('.gitignore'))
        expect(listFiles(dir)).toEqual(kept.sort())
      }),
      { seed: 1, numRuns: 150 },
    )
  })
})

describe('writing the pin', () => {
  it('keeps the order of keys and the spelling of numbers', async () => {
    const dir = folder({
      'manifest.json': '\uFEFF{"z":1.0,"sha256":"old","9":[1e2,9007199254740993],"a":{}}\r\n',
    })
    const pin = await digest(dir)
    await writePin(dir, pin)
    expect(readFileSync(join(dir, 'manifest.json'), 'utf8')).toBe(`{
  "z": 1.0,
  "sha256": "${pin}",
  "9": [
    1e2,
    9007199254740993
  ],
  "a": {}
}
`)
    expect(readdirSync(dir)).toEqual(['manifest.json'])
  })

  it('changes neither the digest nor any other value', async () => {
    const dir = tempDir()
    await fc.assert(
      fc.asyncProperty(fc.json({ maxDepth: 4, stringUnit: 'binary' }), async (json) => {
        writeFiles(dir, { 'manifest.json': `{"x":${json}}` })
        const sha256 = await digest(dir)
        await writePin(dir, sha256)
        expect(await digest(dir)).toBe(sha256)
        const saved = JSON.parse(readFileSync(join(dir, 'manifest.json'), 'utf8'))
        expect(saved).toEqual({ x: JSON.parse(json), sha256 })
      }),
      { seed: 1, numRuns: 100 },
    )
  })
})

it('judges a path that is not on the disk as the selection judges one that is', async () => {
  const files: Files = {
    '.gitignore': '*.log\n/build/\nmanifest.json\n',
    'a/.addonignore': '!kept.log\n/own\n',
    'a/.gitignore': '*',
    ...empty('x.log', 'x.ts', 'build/x.ts', 'a/build/x.ts', 'a/kept.log', 'a/b/lost.log'),
    ...empty('own', 'a/own', 'a/b/own', 'a/node_modules/x.ts', 'a/.env'),
  }
  const dir = folder(files)
  const fileAt = (path: string) => (path in files ? join(dir, path) : undefined)
  const judged = ['manifest.json', ...Object.keys(files)].filter((path) => isSelected(path, fileAt))
  expect(judged.sort()).toEqual(await selectFiles(dir))
  expect(judged).toEqual(['a/b/own', 'a/build/x.ts', 'a/kept.log', 'manifest.json', 'own', 'x.ts'])
})
