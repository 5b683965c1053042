import { existsSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { llamaServer, startAimock, startLlama } from '../../../test/support/model-server.js'
import { allText, cli } from './support/cli.js'

const PETS = { 'cat.txt': 'The cat purrs on the mat', 'dog.md': 'Dogs bark at night' }
const folder = (files) => realpathSync.native(tempDir(files))
const chat = (...args: string[]) => ['chat', '--model', 'openai/test', ...args]

describe('addons index', () => {
  test('adds, queries, lists and removes, and fails only for a source that was named', async () => {
    const { home, run, json } = cli()
    const docs = folder({ ...PETS, 'broken.pdf': 'no' })
    expect(await run(['index', 'add', 'pets', docs])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^2 added.* 1 failed/),
      stderr: expect.stringContaining('broken.pdf'),
    })
    const [found, listed, missing, badCount] = await Promise.all([
      json(['index', 'query', 'pets', 'CAT', '-k', '1']),
      json(['index', 'list']),
      run(['index', 'add', 'pets', join(docs, 'absent.txt'), '--json']),
      run(['index', 'query', 'pets', 'cat', '-k', 'many']),
    ])
    expect(found).toEqual([
      { source: join(docs, 'cat.txt'), text: PETS['cat.txt'], score: expect.any(Number) },
    ])
    expect(listed).toMatchObject([{ name: 'pets', sources: 2, model: null }])
    expect([missing.status, missing.json.error.code, badCount.status]).toEqual([
      1,
      'E_FILE_UNREADABLE',
      2,
    ])
    expect(await json(['index', 'remove', 'pets', 'cat.txt'], { cwd: docs })).toEqual({
      removed: 1,
    })
    expect(allText(home)).not.toContain('purrs')
  })

  test('survives a kill, and two processes then finish the work once', async () => {
    const { home, start, json } = cli()
    const docs = folder(
      Object.fromEntries(
        Array.from({ length: 60 }, (_, place) => [`${place}.txt`, `word${place} `.repeat(5000)]),
      ),
    )
    const { child, ended } = start(['index', 'add', 'big', docs])
    while (!existsSync(join(home, 'blobs')) && child.exitCode === null) await setTimeout(5)
    child.kill('SIGKILL')
    await ended
    const reports = await Promise.all([1, 2].map(() => json(['index', 'add', 'big', docs])))
    expect(reports.map(({ added, unchanged }) => added.length + unchanged)).toEqual([60, 60])
    expect(reports.map(({ added }) => added.length)).toContain(0)
    expect(await json(['index', 'remove', 'big'])).toEqual({ removed: 60 })
    expect(allText(home)).not.toMatch(/word\d/)
  })

  test.skipIf(!llamaServer)(
    'embeds an index with the real llama-server once a model is set',
    async () => {
      const { url } = await startLlama({ embeddings: true })
      const { json } = cli(url)
      const docs = folder(PETS)
      await json(['index', 'add', 'pets', docs])
      await json(['config', 'set', 'app', 'embedding_model', 'openai/tiny'])
      expect(await json(['index', 'query', 'pets', PETS['dog.md']])).toMatchObject([
        { source: join(docs, 'dog.md'), score: expect.closeTo(1, 3) },
        { source: join(docs, 'cat.txt') },
      ])
    },
  )
})

describe('addons chat', () => {
  test('answers from an index or attachments, and names the sources', async () => {
    const { mock, url } = await startAimock()
    mock.on({ userMessage: 'purrs on the mat' }, { content: 'On the mat.' })
    const { run, json } = cli(url)
    const docs = folder(PETS)
    const [cat, dog] = Object.keys(PETS).map((name) => join(docs, name))
    await json(['index', 'add', 'pets', docs])
    const [indexed, attached] = await Promise.all([
      run(chat('Where is my cat?', '--index', 'pets')),
      json(chat('--attach', cat, `--attach=${dog}`, 'Where?')),
    ])
    expect(indexed.stdout).toBe(`On the mat.\n\nSources:\n  ${cat}\n`)
    expect(attached).toEqual({ text: 'On the mat.', calls: [], sources: [cat, dog] })
  })

  test('has an agent answer', async () => {
    const { mock, url } = await startAimock()
    mock.on({ userMessage: 'Hello' }, { content: 'Hi.' })
    const { run, json } = cli(url)
    const [answer, unknown] = await Promise.all([
      json(chat('Hello', '--agent', 'tool-loop')),
      run(chat('Hello', '--agent', 'nobody', '--json')),
    ])
    expect(answer.text).toBe('Hi.')
    expect(unknown.json.error.code).toBe('E_PROVIDER_UNKNOWN')
  })
})
