import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { OPERATOR, type Storage, type Store } from './storage.js'

/** One thing that every `Storage` must do. */
export interface StorageCase {
  /** What it checks, as a test's title. */
  name: string
  /**
   * Each call of `open` gives another host's view of one storage, which is empty at the first. The
   * case closes all that it opens.
   */
  run(open: () => Storage | Promise<Storage>): Promise<void>
}

interface Hosts {
  first: Storage
  second: Storage
  /** The operator's store, as the first and the second host see it. */
  ours: Store
  theirs: Store
}

const AWKWARD_NAMES = [
  ...['a', 'A', 'a.', 'a ', 'a.json', 'a.json/b', 'a/b', 'a//b', 'a/', '/a', 'a\\b', 'a%2fb'],
  ...['.', '..', '../../a', '%', '%41', '~', 'con', 'CON', 'nul.txt', 'c:', '*?"<>|', '\0', '\n'],
  ...['__proto__', 'constructor', 'config', 'Config', 'registry', 'cache/a', 'conversations/a'],
  ...['\u00e9', 'e\u0301', '日本語', '🙂', '\ud83d', '\ud83e'],
  ...['x'.repeat(180), 'x'.repeat(5000), `${'x'.repeat(5000)}y`, 'deep/'.repeat(500)],
]

/** The cases that every `Storage` must pass, for any test runner. */
export const storageContract: readonly StorageCase[] = [
  define('starts empty', async ({ first, ours }) => {
    for (const store of [first.shared, ours, first.tenant('alice')]) {
      assert.equal(await store.get('config'), undefined)
      assert.equal(await store.getBlob('config'), undefined)
      assert.deepEqual(await store.keys(''), [])
    }
  }),

  define('creates, changes and deletes a record', async ({ ours, theirs }) => {
    assert.deepEqual(await ours.update('a', () => ({ n: 1 })), { n: 1 })
    assert.deepEqual(await theirs.update('a', (old) => ({ ...old, m: 2 })), { n: 1, m: 2 })
    assert.deepEqual(await ours.get('a'), { n: 1, m: 2 })
    assert.equal(await ours.update('a', () => undefined), undefined)
    assert.equal(await theirs.get('a'), undefined)
    assert.deepEqual(await theirs.keys(''), [])
  }),

  define('keeps a record as JSON, and gives each caller a copy', async ({ ours }) => {
    const text = '{"z":[1],"a":"\\u0000\\ud83d","__proto__":{"b":null}}'
    const given = { ...JSON.parse(text), absent: undefined }
    const returned = await ours.update('a', () => given)
    for (const copy of [given, returned, await ours.get('a')]) copy.z.push(2)
    assert.equal(JSON.stringify(await ours.get('a')), text)
  }),

  define('leaves a record as it was when the change throws', async ({ ours }) => {
    await ours.update('a', () => ({ n: 1 }))
    const failure = new Error('no')
    const failing = ours.update('a', (record) => {
      Object.assign(record ?? {}, { n: 2 })
      throw failure
    })
    await assert.rejects(failing, (error) => error === failure)
    assert.deepEqual(await ours.update('a', (record) => record), { n: 1 })
  }),

  define('runs each of many racing changes once, and loses none', async ({ ours, theirs }) => {
    let runs = 0
    const count = (store: Store): Promise<unknown> =>
      store.update<{ n: number }>('a', (record) => {
        runs++
        return { n: (record?.n ?? 0) + 1 }
      })
    await Promise.all(Array.from({ length: 40 }, (_, i) => count(i % 2 ? ours : theirs)))
    assert.deepEqual(await ours.get('a'), { n: 40 })
    assert.equal(runs, 40)
  }),

  define('lists the keys under a prefix, sorted', async ({ ours }) => {
    for (const key of ['p/b', 'p/a/c', 'p/B', 'p', 'pq', 'q/a']) await ours.update(key, () => ({}))
    await ours.putBlob('p/blob', new Uint8Array(1))
    assert.deepEqual(await ours.keys('p/'), ['p/B', 'p/a/c', 'p/b'])
    assert.deepEqual(await ours.keys('p/a'), ['p/a/c'])
    assert.deepEqual(await ours.keys('%'), [])
  }),

  define('takes any text as a key', async ({ first, ours }) => {
    const keys = ['', ...AWKWARD_NAMES]
    for (const store of [first.shared, ours]) {
      await Promise.all(keys.map((key) => store.update(key, () => ({ key }))))
      for (const key of keys) assert.deepEqual(await store.get(key), { key })
      assert.deepEqual(await store.keys(''), keys.toSorted())
      assert.deepEqual(await store.keys('deep/deep/'), ['deep/'.repeat(500)])
    }
  }),

  define('keeps tenants apart, whatever their names', async ({ first, second }) => {
    const names = [OPERATOR, 'shared', ...AWKWARD_NAMES]
    await Promise.all(names.map((name) => first.tenant(name).update('config', () => ({ name }))))
    for (const name of names) {
      assert.deepEqual(await second.tenant(name).get('config'), { name })
      assert.deepEqual(await second.tenant(name).keys(''), ['config'])
    }
    assert.deepEqual(await second.shared.keys(''), [])
    assert.deepEqual(await second.tenants(), names.slice(1).sort())
  }),

  define('lists only the tenants that hold something', async ({ first, second }) => {
    await first.tenant('reader').get('a')
    await first.tenant('blob').putBlob('a', new Uint8Array(1))
    await first.tenant('gone').update('a', () => ({}))
    await first.tenant('gone').update('a', () => undefined)
    await first.shared.update('a', () => ({}))
    assert.deepEqual(await second.tenants(), ['blob'])
  }),

  define('lists the blobs under a prefix, sorted', async ({ first, ours, theirs }) => {
    const keys = ['p/B', 'p/a/c', 'p/b', `p/${'x'.repeat(5000)}`, 'p/\ud83d']
    for (const key of [...keys, 'p', 'p/gone']) await ours.putBlob(key, new Uint8Array())
    await ours.deleteBlob('p/gone')
    await ours.update('p/record', () => ({}))
    assert.deepEqual(await theirs.blobKeys('p/'), keys)
    assert.deepEqual(await first.shared.blobKeys(''), [])
  }),

  define(
    'carries messages, if at all, to the other hosts only',
    async ({ first, ours, theirs }) => {
      assert.equal(Boolean(ours.messages), Boolean(first.shared.messages))
      if (!ours.messages || !theirs.messages) return
      const heard: unknown[] = []
      const echoed: unknown[] = []
      theirs.messages.subscribe((message) => heard.push(message))
      ours.messages.subscribe((message) => echoed.push(message))
      const sent = ['', '\0\ud83d', '日本語'.repeat(9000), Uint8Array.of(0, 255), 'last']
      await first.tenant('alice').messages?.publish('private')
      await Promise.all(sent.map((message) => ours.messages?.publish(message)))
      await theirs.messages.publish('reply')
      await until(() => heard.includes('last') && echoed.includes('reply'))
      assert.deepEqual(heard, sent)
      assert.deepEqual(echoed, ['reply'])
    },
  ),

  define('keeps blobs apart from records and other tenants', async ({ first, ours, theirs }) => {
    const bytes = Uint8Array.of(0, 255, 10)
    await ours.update('a', () => ({ n: 1 }))
    await ours.putBlob('a', bytes)
    await ours.putBlob('A', new Uint8Array())
    bytes.fill(1)
    ;(await theirs.getBlob('a'))?.fill(2)
    assert.deepEqual(await theirs.getBlob('a'), Uint8Array.of(0, 255, 10))
    assert.deepEqual(await theirs.getBlob('A'), new Uint8Array())
    assert.equal(await first.tenant('alice').getBlob('a'), undefined)
    await ours.deleteBlob('a')
    await ours.deleteBlob('a')
    assert.equal(await theirs.getBlob('a'), undefined)
    assert.deepEqual(await theirs.get('a'), { n: 1 })
  }),

  define('tells a watcher of changes by any host', async ({ ours, theirs }) => {
    const heard = new Set<string>()
    ours.watch((key) => heard.add(key))
    const keys = ['config', 'conversations/A', 'new/folder/a', 'x'.repeat(5000)]
    for (const record of [{ n: 1 }, { n: 2 }, undefined]) {
      for (const key of keys) await theirs.update(key, () => record)
      await ours.update('own', () => record)
      await until(() => heard.size > keys.length)
      assert.deepEqual(heard, new Set([...keys, 'own']))
      heard.clear()
    }
  }),

  define('tells a watcher nothing else', async ({ second, ours, theirs }) => {
    await ours.update('same', () => ({ n: 1 }))
    const heard: string[] = []
    ours.watch((key) => heard.push(`undone ${key}`))()
    ours.watch((key) => heard.push(key))
    await theirs.update('same', () => ({ n: 1 }))
    await theirs.update('absent', () => undefined)
    await second.tenant('alice').update('other', () => ({}))
    await second.shared.update('other', () => ({}))
    await theirs.update('last', () => ({}))
    await until(() => heard.includes('last'))
    assert.deepEqual(new Set(heard), new Set(['last']))
  }),

  define('gives a lease to one holder at a time', async ({ second, ours, theirs }) => {
    const lease = await ours.lease('job')
    assert.equal(lease?.signal.aborted, false)
    assert.equal(await ours.lease('job'), undefined)
    assert.equal(await theirs.lease('job', { waitMs: 20 }), undefined)
    assert.ok(await theirs.lease('Job'))
    assert.ok(await second.shared.lease('job'))
    assert.ok(await second.tenant('alice').lease('job'))

    const waiting = theirs.lease('job', { waitMs: 30_000 })
    await lease.release()
    assert.equal(lease.signal.aborted, true)
    assert.ok(await waiting)
    await lease.release()
    assert.equal(await ours.lease('job'), undefined)
  }),

  define('gives a free lease to exactly one of many takers', async ({ ours, theirs }) => {
    const takers = Array.from({ length: 10 }, (_, i) => (i % 2 ? ours : theirs).lease('job'))
    assert.equal((await Promise.all(takers)).filter(Boolean).length, 1)
  }),

  define('stops waiting for a lease on an abort', async ({ ours, theirs }) => {
    await ours.lease('job')
    const controller = new AbortController()
    const waiting = theirs.lease('job', { waitMs: 30_000, signal: controller.signal })
    controller.abort()
    await assert.rejects(waiting, (error) => error === controller.signal.reason)
  }),

  define('releases leases and watchers on closing', async ({ first, ours, theirs }) => {
    const lease = await ours.lease('job')
    const heard: string[] = []
    ours.watch((key) => heard.push(`closed ${key}`))
    await first.close()
    assert.equal(lease?.signal.aborted, true)
    assert.ok(await theirs.lease('job'))
    theirs.watch((key) => heard.push(key))
    await theirs.update('a', () => ({}))
    await until(() => heard.includes('a'))
    assert.deepEqual(new Set(heard), new Set(['a']))
  }),
]

function define(name: string, check: (hosts: Hosts) => Promise<void>): StorageCase {
  return {
    name,
    async run(open) {
      const first = await open()
      const second = await open()
      const [ours, theirs] = [first.tenant(OPERATOR), second.tenant(OPERATOR)]
      try {
        await check({ first, second, ours, theirs })
      } finally {
        await first.close()
        await second.close()
      }
    },
  }
}

async function until(condition: () => boolean): Promise<void> {
  for (let tries = 0; !condition(); tries++) {
    assert.ok(tries < 2000, 'The watcher never heard of the change')
    await sleep(10)
  }
}
