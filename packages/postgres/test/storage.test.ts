import { execFile, execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { inspect, promisify } from 'node:util'
import { storageContract } from '@addons/host/testkit'
import pg from 'pg'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { root } from '../../../test/support/files.js'
import { hasPostgres, startPostgres } from '../../../test/support/postgres.js'
import { type PostgresOptions, postgresStorage } from '../src/index.js'

const count = (record?: { n: number }) => ({ n: (record?.n ?? 0) + 1 })

describe.skipIf(!hasPostgres)('on a real server', () => {
  let server: Awaited<ReturnType<typeof startPostgres>>
  beforeAll(async () => {
    server = await startPostgres()
  })
  afterAll(() => server.stop())

  function open(schema: string, url = server.url, options?: PostgresOptions) {
    const storage = postgresStorage(url, { schema, ...options })
    onTestFinished(() => storage.close())
    return storage
  }

  async function sql(text: string) {
    const client = new pg.Client(server.url)
    await client.connect()
    return (await client.query(text).finally(() => client.end())).rows
  }

  /** A way to the server that the test can cut. */
  async function link() {
    const sockets = new Set<Socket>()
    const state = { down: false, loseNextCommit: false }
    const relay = createServer((near) => {
      if (state.down) return void near.destroy()
      const far = connect(Number(new URL(server.url).port), '127.0.0.1')
      for (const socket of [near, far]) {
        sockets.add(socket.on('error', () => {}))
        socket.on('close', () => [near.destroy(), far.destroy()])
      }
      near.pipe(far)
      far.on('data', (answer) => {
        if (!state.loseNextCommit || !answer.includes('COMMIT')) return void near.write(answer)
        state.loseNextCommit = false
        near.destroy()
      })
    })
    await once(relay.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void relay.close())
    const cut = () => {
      state.down = true
      for (const socket of sockets) socket.destroy()
    }
    return {
      state,
      cut,
      url: `postgres://postgres@127.0.0.1:${(relay.address() as AddressInfo).port}/postgres`,
    }
  }

  for (const [number, { name, run }] of storageContract.entries()) {
    test(name, () => run(() => postgresStorage(server.url, { schema: `contract_${number}` })))
  }

  test('hosts that start together make the schema once, and refuse a newer one', async () => {
    await Promise.all(Array.from({ length: 5 }, () => open('racing').shared.update('a', count)))
    await sql('UPDATE racing.formats SET version = 2')
    await expect(open('racing').shared.update('a', count)).rejects.toMatchObject({
      code: 'E_FORMAT_NEWER',
    })
    expect(await sql('SELECT value FROM racing.records')).toEqual([{ value: '{"n":5}' }])
  })

  test('a write whose answer is lost is applied once', async () => {
    const { state, url } = await link()
    const { shared } = open('answer', url)
    await shared.update('a', count)
    state.loseNextCommit = true
    expect(await shared.update('a', count)).toEqual({ n: 2 })
    expect(state.loseNextCommit).toBe(false)
    expect(await shared.get('a')).toEqual({ n: 2 })
  })

  test('a host that was cut off loses its leases, and hears what it missed', async () => {
    const { state, cut, url } = await link()
    const ours = open('away', url, { waitMs: 50 }).shared
    const theirs = open('away').shared
    const heard: unknown[] = []
    ours.watch((key) => heard.push(key))
    ours.messages?.subscribe((message) => heard.push(message))
    const lease = await ours.lease('job')
    await theirs.update('gone', count)
    await expect.poll(() => heard).toEqual(['gone'])
    cut()
    await expect(ours.get('a')).rejects.toMatchObject({ code: 'E_DATABASE_FAILED' })
    expect(lease?.signal.aborted).toBe(true)
    expect(await theirs.lease('job', { waitMs: 10_000 })).toBeDefined()
    await theirs.update('gone', () => undefined)
    await theirs.messages?.publish('hello')
    state.down = false
    await expect.poll(() => heard).toEqual(['gone', 'gone', 'hello'])
  })

  test('a crash of the server loses no write, and repeats none', async () => {
    const [ours, theirs] = [open('crash').shared, open('crash').shared]
    const heard = new Set<string>()
    ours.watch((key) => heard.add(key))
    const lease = await ours.lease('job')
    const [{ data_directory: data }] = await sql('SHOW data_directory')
    const crashAndRestart = () => {
      const program = join(root, '.tools', 'postgres', 'bin', 'pg_ctl')
      const { uid, gid } = statSync(data)
      const user = process.getuid?.() === 0 ? { uid, gid } : undefined
      const args = ['-D', data, '-l', join(data, 'log'), '-m', 'immediate', '-w', 'restart']
      execFileSync(program, args, { ...user, cwd: data, stdio: 'pipe' })
    }
    const writes = Array.from({ length: 60 }, (_, i) => (i % 2 ? ours : theirs).update('a', count))
    await writes[10]
    crashAndRestart()
    expect(new Set((await Promise.all(writes)).map((record) => record?.n)).size).toBe(60)
    expect(await theirs.get('a')).toEqual({ n: 60 })
    expect(lease?.signal.aborted).toBe(true)
    expect(await ours.lease('job')).toBeDefined()
    await theirs.update('after', count)
    await expect.poll(() => heard.has('after')).toBe(true)
  })

  test('1,000 tenants take five connections', async () => {
    const storage = open('many', `${server.url}?application_name=many`)
    const stores = Array.from({ length: 1000 }, (_, i) => storage.tenant(`t${i}`))
    for (const store of stores) store.watch(() => {})
    await Promise.all(stores.flatMap((store) => [store.get('config'), store.lease('job')]))
    expect(
      await sql("SELECT 1 FROM pg_stat_activity WHERE application_name = 'many'"),
    ).toHaveLength(5)
  })

  test('no error holds the password', async () => {
    const { cut, url } = await link()
    cut()
    const urls = [
      url.replace('@', ':hunter2@'),
      `${server.url.replace('@', ':hunter2@')}hunter2`,
      url.replace('@', ':hunter2/x@'),
      url.replace('@', ':hunter2#x@'),
      url.replace('postgres://postgres@', 'mysql://me:hunter2@'),
    ]
    for (const bad of urls) {
      const error = await (async () => open('secret', bad).shared.get('a'))().catch(
        (thrown) => thrown,
      )
      expect(error).toMatchObject({ code: 'E_DATABASE_FAILED' })
      expect(inspect(error, { depth: 9 })).not.toContain('hunter2')
    }
  })

  test('a process ends when its work does, with a lease and a watcher open', async () => {
    const outfile = new URL('../node_modules/.cache/storage-test.mjs', import.meta.url)
    const { buildSync } = createRequire(new URL('../../host/', import.meta.url))('esbuild')
    buildSync({
      entryPoints: [fileURLToPath(new URL('../src/storage.ts', import.meta.url))],
      outfile: fileURLToPath(outfile),
      ...{
        bundle: true,
        platform: 'node',
        format: 'esm',
        external: ['pg'],
        conditions: ['@addons/source'],
      },
    })
    const script = `const { postgresStorage } = await import('${outfile}')
      const { shared } = postgresStorage('${server.url}')
      shared.watch(() => {})
      await shared.lease('job')
      console.log(JSON.stringify(await shared.update('a', () => ({ n: 1 }))))
      // This runs only if something else keeps the process alive, as an idle connection would for 10 s.
      setTimeout(() => console.log('still alive'), 5000).unref()`
    const { stdout } = await promisify(execFile)(process.execPath, [
      '--input-type=module',
      '-e',
      script,
    ])
    expect(stdout.trim()).toBe('{"n":1}')
  })
})
