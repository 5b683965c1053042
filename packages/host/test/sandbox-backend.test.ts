import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import {
  audioInputContract,
  audioOutputContract,
  testAudioInput,
  testAudioOutput,
} from '@addons/audio/testkit'
import { readManifest } from '@addons/core/manifest'
import { checkContract } from '@addons/core/testkit'
import { llmContract, testLLM } from '@addons/llm/testkit'
import { loaderContract, testLoader } from '@addons/loader/testkit'
import { storeContract, testStore } from '@addons/vector-store/testkit'
import { testWebSearch, webSearchContract } from '@addons/web-search/testkit'
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { recordingOf } from '../../../examples/keypad-listener/test/recording.js'
import { addonDir, tempDir } from '../../../test/support/files.js'
import { canTest, deno, hasSandbox, withoutBubblewrap } from '../../../test/support/sandbox.js'
import { stopTimers } from '../../../test/support/time.js'
import { Kinds } from '../src/artifacts/kinds.js'
import { Translations } from '../src/artifacts/translations.js'
import { Loader } from '../src/loading/loader.js'
import { openSandboxed } from '../src/sandbox/backend.js'
import { frame } from '../src/sandbox/channel.js'
import { hostReadable } from '../src/sandbox/index.js'
import { openHost, pluginDir, pluginSource } from './hosts.js'

const root = fileURLToPath(new URL('../../..', import.meta.url))
const PLACES = [
  { place: 'the host', sandboxed: false },
  { place: 'bubblewrap', sandboxed: true },
  { place: 'deno', sandboxed: true },
]

// Each case starts a process or more. These pass vectors, files and overlapping calls across.
const STORE_CASES = storeContract.filter(({ name }) => /by cosine|persisted|at once/.test(name))

const COUNT = "this.addCmd('count', { run: () => (this.counted = (this.counted ?? 0) + 1) })"
const BODY = `const cmd = (name, run) => this.addCmd(name, { instruction: name, effect: 'read', run })
    this.addOption('word', 'text', { value: 'one' })
    const token = this.addOption('token', 'text', { secret: true })
    cmd('fail', () => { throw new Error('no luck') })
    cmd('read', () => [this.getOptionValue('word'), this.trans('Hello'), this.host.has('probe'), this.starts])
    cmd('store', async () => { await this.setOptionValue('word', 'two'); return this.host.call('read') })
    cmd('steps', (_, call) => { call.progress(1, 2, 'half'); return new Uint8Array([7]) })
    cmd('wait', (_, call) => new Promise(() => { call.signal.onabort = () => { this.gaveUp = true }; call.progress('waiting') }))
    cmd('gave_up', () => this.gaveUp)
    cmd('more', () => { this.on(Event.INPUT_BEFORE, (event) => { event.data.value += '?' }) })
    cmd('computed', async () => (await import([this.dataDir && '.', 'extra.ts'].join('/'))).extra)
    cmd('print', () => console.log('token', token.value))
    cmd('spin', (_, call) => { call.progress('spinning'); for (;;); })
    cmd('work', (_, call) => {
      call.progress('working')
      const { existsSync } = process.getBuiltinModule('fs')
      while (!existsSync('enough'));
      return 'done'
    })
    cmd('folder', () => this.dataDir)
    cmd('exit', () => process.exit(3))
    this.addCmd('write', { params: [{ name: 'hex', type: 'str' }], run: ({ hex }) => new Promise(() => process.getBuiltinModule('fs').writeSync(3, Buffer.from(hex, 'hex'))) })
    cmd('huge', () => new Uint8Array(2 ** 27))
    ${COUNT}
    this.on(Event.INPUT_BEFORE, (event) => { event.data.value += '!' })`

async function probe(sandboxed) {
  const host = await openHost({ home: tempDir() })
  const dir = addonDir(
    { id: 'probe', ...(sandboxed && { permissions: {} }) },
    {
      'index.ts': pluginSource(BODY, { members: 'starts = 0\n  start() { this.starts++ }' }),
      'extra.ts': 'export const extra: number = 4',
      'locale/locale.en.ini': '[LOCALE]\nhello = Hi\n',
    },
  )
  await host.install(dir, { enable: true })
  return host
}

/** Calls a command, and cancels it once it is under way. */
function cancelled(host, name) {
  const controller = new AbortController()
  return host.call(name, {}, { signal: controller.signal, onProgress: () => controller.abort() })
}

/** A file outside the loader's folder, which it can read only if it is staged. */
function talk() {
  const source = join(tempDir(), 'talk.srt')
  copyFileSync(join(root, 'examples/subtitles/test/talk.srt'), source)
  return { sample: { source, text: 'Bees dance' } }
}

function recording() {
  const path = join(tempDir(), 'five.wav')
  writeFileSync(path, recordingOf([[770, 1336]]))
  return { sample: { path, text: '5' } }
}

async function searchIndex() {
  const pages = [1, 2, 3, 4].map((page) => ({ url: `https://example.com/tide-${page}` }))
  const server = createServer(async (request, response) => {
    const { q, limit, offset } = await json(request)
    const hits = pages.filter(({ url }) => url.includes(q)).slice(offset, offset + limit)
    response.writeHead(200, { connection: 'close' }).end(JSON.stringify({ hits }))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  const address = `127.0.0.1:${server.address().port}`
  return {
    sample: { query: 'tide', nothing: 'volcano' },
    options: { index_url: `http://${address}/indexes/pages`, api_key: 'test-key' },
    permissions: { net: [address] },
  }
}

describe.for(PLACES)('an add-on in $place', ({ place, sandboxed }) => {
  const it = test.skipIf(sandboxed && !canTest[place])
  if (place === 'deno') beforeEach(() => withoutBubblewrap(deno))

  it('has its settings, texts, events, progress, cancellation and errors', async () => {
    const host = await probe(sandboxed)
    expect(await host.call('read')).toEqual(['one', 'Hi', true, 1])
    expect(await host.call('store')).toEqual(['two', 'Hi', true, 1])
    expect((await host.dispatch('input.before', { value: 'a' })).data.value).toBe('a!')
    const steps = []
    const bytes = await host.call('steps', {}, { onProgress: (step) => steps.push(step) })
    expect([[...bytes], steps]).toEqual([[7], [{ done: 1, total: 2, message: 'half' }]])
    await expect(cancelled(host, 'wait')).rejects.toMatchObject({ code: 'E_CANCELLED' })
    expect(await host.call('gave_up')).toBe(true)
    await expect(host.call('fail')).rejects.toThrow('no luck (index.ts:9)')
    expect(await host.call('computed')).toBe(4)
    await host.call('more')
    expect((await host.dispatch('input.before', { value: 'a' })).data.value).toBe('a!?')
  })

  it.for([
    [
      'echo-model',
      llmContract,
      testLLM,
      () => ({ sample: { model: 'echo', embeddingModel: 'letters' } }),
    ],
    ['subtitles', loaderContract, testLoader, talk],
    ['site-search', webSearchContract, testWebSearch, searchIndex],
    ['morse-speaker', audioOutputContract, testAudioOutput],
    ['keypad-listener', audioInputContract, testAudioInput, recording],
    ['json-store', STORE_CASES, testStore],
  ])('keeps its contract: %s', async ([name, contract, kit, setUp]) => {
    const { sample, options, permissions = {} } = (await setUp?.()) ?? {}
    const dir = join(root, 'examples', name)
    const manifest = await readManifest(dir)
    const { id, type, entrypoint } = manifest
    const loader = new Loader({ cacheDir: tempDir() })
    const code = await loader.load({ id, dir, entrypoints: entrypoint, onFault() {} })
    onTestFinished(code.dispose)
    const request = { id, dir, entrypoints: entrypoint }
    const artifact = async () => ({ request, bundle: await loader.bundle(request) })
    const library = {
      artifact,
      place: {},
      kinds: new Kinds(),
      translations: new Translations(undefined, {}),
    }
    const entry = { id, type, installed: { id, type, dir, manifest, linked: true } }
    const backend = sandboxed
      ? (link, kernel) =>
          openSandboxed({ library, kernel }, entry, entry.installed, link, permissions)
      : undefined
    await checkContract(contract, () => kit(code.exports[0], { dir, options, backend }), sample)
  })
})

test.skipIf(!canTest.deno)('in Deno, printing and large results share one stream', async () => {
  withoutBubblewrap(deno)
  const body = `this.addCmd('noisy', { run() {
    console.log('before')
    process.getBuiltinModule('fs').writeSync(1, 'raw\\n')
    setTimeout(() => console.log('after'))
    return new Uint8Array(2 ** 23).fill(255)
  } })`
  const host = await openHost()
  await host.install(pluginDir({ permissions: {} }, body), { enable: true })
  const bytes = await host.call('noisy')
  expect(Buffer.alloc(2 ** 23, 255).equals(bytes)).toBe(true)
  const printed = () => host.logs.filter(({ level }) => level === 'info').map((log) => log.message)
  await expect.poll(printed).toEqual(['before', 'raw', 'after'])
})

describe.skipIf(!hasSandbox)('a sandboxed process', () => {
  test('prints to the log, masked', async () => {
    const host = await probe(true)
    await host.settings.set('probe', 'token', 'sesame-1234')
    await host.call('print')
    await expect.poll(() => host.logs.some(({ message }) => /^token /.test(message))).toBe(true)
    expect(JSON.stringify(host.logs)).not.toContain('sesame')
  })

  test('is started again after an exit or an endless loop', async () => {
    const host = await probe(true)
    await expect(host.call('exit')).rejects.toMatchObject({ code: 'E_SANDBOX_CRASHED' })
    await expect(cancelled(host, 'spin')).rejects.toMatchObject({ code: 'E_CANCELLED' })
    expect(await host.call('read')).toEqual(['one', 'Hi', true, 1])
  })

  test("spares one caller's synchronous work when another cancels", async () => {
    stopTimers()
    const host = await probe(true)
    const folder = await host.call('folder')
    const [controller, steps] = [new AbortController(), []]
    const onProgress = (step) => steps.push(step)
    const waiting = host.call('wait', {}, { signal: controller.signal, onProgress })
    const working = host.call('work', {}, { onProgress })
    await expect.poll(() => steps.length).toBe(2)
    controller.abort()
    await expect(waiting).rejects.toMatchObject({ code: 'E_CANCELLED' })
    await vi.advanceTimersByTimeAsync(10_000)
    await new Promise(setImmediate)
    writeFileSync(join(folder, 'enough'), '')
    expect(await working).toBe('done')
    expect(await host.call('gave_up')).toBe(true)
  })

  test('is ended when it stays stuck, even while a caller waits', async () => {
    stopTimers()
    const host = await probe(true)
    const [controller, steps] = [new AbortController(), []]
    const onProgress = (step) => steps.push(step)
    const waiting = host
      .call('wait', {}, { onProgress, timeoutMs: 600_000 })
      .catch((error) => error)
    const spinning = host.call('spin', {}, { signal: controller.signal, onProgress })
    await expect.poll(() => steps.length).toBe(2)
    controller.abort()
    await expect(spinning).rejects.toMatchObject({ code: 'E_CANCELLED' })
    await vi.advanceTimersByTimeAsync(62_000)
    expect(await waiting).toMatchObject({ code: 'E_SANDBOX_CRASHED' })
  })

  test('is ended by a message that is unknown, undecodable or announced as too large', async () => {
    const host = await probe(true)
    const stray = frame({ type: 'notice', notice: 5 }).toString('hex')
    for (const hex of [stray, '0000000109', '08000000'])
      await expect(host.call('write', { hex })).rejects.toMatchObject({
        code: 'E_SANDBOX_PROTOCOL',
      })
  })

  test('fails only the call whose result is too large', async () => {
    const host = await probe(true)
    await host.call('count')
    await expect(host.call('huge')).rejects.toMatchObject({ code: 'E_TOO_LARGE' })
    expect(await host.call('count')).toBe(2)
  })

  test('keeps the app alive while its stream is read, and not once that is abandoned', async () => {
    const body = `this.contribute('words', {}, async function* () {
      await new Promise((resolve) => setTimeout(resolve, 50))
      yield 'first'
      await new Promise(() => {})
    })`
    const app = `import { createHost } from '@addons/host'
      const host = await createHost({ features: [(host) => host.serve({ name: 'words', sandbox: {} })] })
      await host.install(${JSON.stringify(pluginDir({ permissions: {} }, body))}, { enable: true })
      const words = host.contributions('words')[0].stream()[Symbol.asyncIterator]()
      console.log((await words.next()).value)`
    const args = ['--input-type=module', '-e', app]
    const { stdout } = await promisify(execFile)(process.execPath, args, {
      cwd: join(root, 'packages/host'),
    })
    expect(stdout).toBe('first\n')
  })

  test('ends after five minutes without use, and starts afresh at the next', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    onTestFinished(() => void vi.useRealTimers())
    const host = await openHost()
    await host.install(pluginDir({ permissions: {} }, COUNT), { enable: true })
    const counts = [await host.call('count')]
    for (const ms of [299_000, 299_000, 300_000]) {
      vi.advanceTimersByTime(ms)
      counts.push(await host.call('count'))
    }
    expect(counts).toEqual([1, 2, 3, 1])
  })
})

test('a child may read package folders, and no project root', () => {
  expect(hostReadable()).toContain(join(root, 'packages', 'core'))
  for (const dir of hostReadable()) expect(dir).toMatch(/[\\/](packages|node_modules)[\\/]/)
})
