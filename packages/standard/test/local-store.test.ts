import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { createHost } from '@addons/host'
import { IndexClient, STORE_POINT } from '@addons/vector-store/client'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { root, tempDir } from '../../../test/support/files.js'
import { filesIn } from '../../vector-store/test/support.js'
import { stores } from '../src/lists/stores.js'

const folderIn = (home) => join(home, 'idx', '.stores', 'local-store', 'docs')
const chunk = (documentId, fields = {}) => ({
  ...{ id: '1', documentId, text: documentId, metadata: {}, vector: [1, 0] },
  ...fields,
})
const everything = (index, width = 2) => index.query({ vector: new Array(width).fill(1), k: 1e6 })

async function open(home) {
  const host = await createHost({ home, builtins: stores })
  onTestFinished(() => host.close())
  return new IndexClient(host.contributions(STORE_POINT)[0], 'docs')
}

/** Runs `body` in a process of its own, on the built packages, with `index` open. */
function inProcess(home, body) {
  const script = `
    import { createHost } from '@addons/host'
    import { standard } from '@addons/standard'
    import { IndexClient, STORE_POINT } from '@addons/vector-store/client'
    const host = await createHost({ home: ${JSON.stringify(home)}, builtins: standard })
    const index = new IndexClient(host.contributions(STORE_POINT)[0], 'docs')
    ${body}
    await host.close()`
  const child = spawn(process.execPath, ['--input-type=module', '-e', script], {
    cwd: join(root, 'packages', 'standard'),
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  onTestFinished(() => void child.kill('SIGKILL'))
  const lines: string[] = []
  createInterface(child.stdout).on('line', (line) => lines.push(line))
  return { child, lines, ended: once(child, 'close') }
}

test('any run of changes through two hosts leaves what a Map would hold', async () => {
  const home = tempDir()
  const hosts = [await open(home), await open(home)]
  const step = fc.record({
    writer: fc.nat(1),
    reader: fc.nat(1),
    id: fc.constantFrom(...'abcdef'),
    count: fc.nat(3),
    size: fc.constantFrom(1, 3000, 40_000),
  })
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 20, maxLength: 30 }),
    async (steps) => {
      await hosts[0].truncate()
      const model = new Map()
      for (const [at, { writer, reader, id, count, size }] of steps.entries()) {
        const texts = Array.from({ length: count }, (_, n) => `${at}/${n}`.padEnd(size))
        model.set(id, texts)
        if (count === 0) await hosts[writer].removeDocuments([id])
        else await hosts[writer].add(texts.map((text, n) => chunk(id, { id: `${n}`, text })))
        const found = (await everything(hosts[reader])).map(({ text }) => text)
        expect(found.sort()).toEqual([...model.values()].flat().sort())
      }
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 6 })
})

test('every operator filters', async () => {
  const index = await open(tempDir())
  await index.add([
    chunk('a', { metadata: { n: 0, tags: ['x', 'y'], title: 'Red fox' } }),
    chunk('b', { metadata: { n: 2, tags: ['y'], title: '' } }),
    chunk('c'),
  ])
  for (const [key, operator, value, expected] of [
    ['n', '==', 0, 'a'],
    ['n', '!=', 0, 'b'],
    ['n', '>', 0, 'b'],
    ['n', '>', '0', ''],
    ['n', '>=', 0, 'ab'],
    ['n', '<', 2, 'a'],
    ['n', '<=', 2, 'ab'],
    ['n', 'in', [0], 'a'],
    ['n', 'nin', [0], 'b'],
    ['tags', 'any', ['y', 'z'], 'ab'],
    ['tags', 'all', ['x', 'y'], 'a'],
    ['tags', 'contains', 'x', 'a'],
    ['title', 'text_match', 'fox', 'a'],
    ['title', 'is_empty', undefined, 'bc'],
    ['constructor', 'is_empty', undefined, 'abc'],
  ]) {
    const filters = { filters: [{ key, operator, value }] }
    const found = await index.query({ vector: [1, 0], k: 9, filters })
    expect(found.map(({ text }) => text).join(''), `${key} ${operator}`).toBe(expected)
  }
})

test('a large segment is not rewritten by additions, which leave few files', async () => {
  const home = tempDir()
  const index = await open(home)
  await index.add([chunk('large', { text: 'x'.repeat(5e6) })])
  const [file] = filesIn(folderIn(home))
  const { ino, mtimeMs } = statSync(file)
  for (let n = 0; n < 64; n++) await index.add([chunk(`small ${n}`)])
  expect(statSync(file)).toMatchObject({ ino, mtimeMs })
  expect(filesIn(folderIn(home)).length).toBeLessThan(8)
  await index.removeDocuments(['large'])
  expect(filesIn(folderIn(home)).map((it) => statSync(it).size < 1e4)).toEqual([true])
})

test('a newer or damaged index is refused untouched, and can be removed', async () => {
  const home = tempDir()
  await (await open(home)).add([chunk('a')])
  const [file] = filesIn(folderIn(home))
  const sound = readFileSync(file)
  const newer = Buffer.from(sound).fill(2, 8, 9)
  writeFileSync(file, newer)
  const index = await open(home)
  await expect(index.add([chunk('b')])).rejects.toMatchObject({ code: 'E_FORMAT_NEWER' })
  expect(filesIn(folderIn(home)).map((it) => readFileSync(it))).toEqual([newer])
  writeFileSync(file, sound)
  truncateSync(file, sound.length - 1)
  await expect(index.add([chunk('b')])).rejects.toMatchObject({ code: 'E_FILE_UNREADABLE' })
  await index.remove()
  expect(await everything(index)).toEqual([])
})

test('SIGKILL during a write keeps every finished batch, and no part of another', async () => {
  const home = tempDir()
  const { child, lines, ended } = inProcess(
    home,
    `for (let round = 0; ; round++) {
      await index.add(Array.from({ length: 100 }, (_, n) => (
        { id: '1', documentId: 'd' + n, text: String(round).padEnd(1e5), metadata: {}, vector: [1, n] })))
      console.log(round)
    }`,
  )
  const staged = () => readdirSync(folderIn(home)).filter((name) => name.endsWith('.tmp'))
  await expect.poll(() => lines.length).toBeGreaterThan(1)
  // Pausing first makes sure that the kill comes while a segment is still staged.
  for (;;) {
    while (staged().length === 0) await new Promise(setImmediate)
    if (process.platform === 'win32') break
    child.kill('SIGSTOP')
    await new Promise((resolve) => setTimeout(resolve, 50))
    if (staged().length > 0) break
    child.kill('SIGCONT')
  }
  child.kill('SIGKILL')
  await ended

  const index = await open(home)
  const rounds = (await everything(index)).map(({ text }) => Number(text))
  expect(rounds).toEqual(new Array(100).fill(rounds[0]))
  expect(rounds[0]).toBeGreaterThanOrEqual(Number(lines.at(-1)))
  await index.add([chunk('after')])
  expect(await everything(index)).toHaveLength(101)
  expect(staged()).toEqual([])
})

test('two processes that write at once lose nothing, and never load LlamaIndex', async () => {
  const home = tempDir()
  const index = await open(home)
  await index.add([chunk('shared')])
  const writers = ['a', 'b'].map((who) =>
    inProcess(
      home,
      `const { register } = await import('node:module')
      register('data:text/javascript,' + encodeURIComponent(
        'export const resolve = (name, context, next) => { if (/llamaindex/.test(name)) throw new Error(name); return next(name, context) }'))
      const chunk = (documentId) => ({ id: '1', documentId, text: documentId, metadata: {}, vector: [1, 0] })
      while (!(await index.query({ vector: [1, 0], k: 9 })).some(({ text }) => text === 'go')) console.log('ready')
      for (let n = 0; n < 40; n++) await index.add([chunk('${who}' + n), chunk('shared')])`,
    ),
  )
  await expect.poll(() => writers.every(({ lines }) => lines[0])).toBeTruthy()
  await index.add([chunk('go')])
  while (writers.some(({ child }) => child.exitCode === null)) {
    expect((await everything(index)).filter(({ text }) => text === 'shared')).toHaveLength(1)
  }
  expect(writers.map(({ child }) => child.exitCode)).toEqual([0, 0])
  expect(await everything(index)).toHaveLength(82)
})
