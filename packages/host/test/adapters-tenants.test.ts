import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { json } from 'node:stream/consumers'
import { build } from 'esbuild'
import { expect, it, onTestFinished } from 'vitest'
import { root, tempDir } from '../../../test/support/files.js'

const TENANTS = 1000
const AT_ONCE = 32
const NOBODY = 65534

/** Stands in for GitHub, where each token has one gist, and for a model that repeats its result. */
async function startServices() {
  const requests = []
  const server = createServer(async (request, response) => {
    response.setHeader('content-type', 'application/json')
    if (request.url.startsWith('/gists')) {
      const token = request.headers.authorization.replace('Bearer ', '')
      requests.push(`${request.method} ${request.url} ${token}`)
      return response.end(JSON.stringify([{ id: token.replace('secret-token-', 'gist') }]))
    }
    const { role, content } = (await json(request)).messages.at(-1)
    const [name, id] = content.split(' ')
    const call = {
      id: 'one',
      type: 'function',
      function: { name, arguments: JSON.stringify({ id }) },
    }
    const message = {
      role: 'assistant',
      ...(role === 'tool' ? { content } : { tool_calls: [call] }),
    }
    const finish_reason = role === 'tool' ? 'stop' : 'tool_calls'
    response.end(JSON.stringify({ choices: [{ message, finish_reason }] }))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return { requests, url: `http://127.0.0.1:${server.address().port}` }
}

/** The app as one file, run in a folder that it cannot write to. */
async function startApp() {
  const dir = tempDir()
  await build({
    entryPoints: [join(root, 'examples/app-tenants/src/main.ts')],
    bundle: true,
    platform: 'node',
    conditions: ['@addons/source'],
    format: 'cjs',
    outfile: join(dir, 'app.cjs'),
  })
  chmodSync(join(dir, 'app.cjs'), 0o444)
  chmodSync(dir, 0o555)
  onTestFinished(() => chmodSync(dir, 0o755))
  const { requests, url } = await startServices()
  const options = {
    cwd: dir,
    env: {
      OPENAI_BASE_URL: `${url}/v1`,
      GITHUB_API_URL: url,
      OPENAI_MODEL: 'small',
      PORT: '0',
      HOME: dir,
      TMPDIR: dir,
    },
    // Root can write anywhere.
    ...(process.getuid?.() === 0 && { uid: NOBODY, gid: NOBODY }),
  }
  // Windows ignores a folder's mode.
  if (process.platform !== 'win32') {
    const write = spawnSync(process.execPath, ['-e', 'fs.writeFileSync("probe", "")'], options)
    expect(String(write.error ?? write.stderr)).toContain("permission denied, open 'probe'")
  }
  const child = spawn(process.execPath, ['app.cjs'], {
    ...options,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const closed = once(child, 'close')
  onTestFinished(async () => {
    child.kill()
    await closed
  })
  const [origin] = await Promise.race([once(createInterface(child.stdout), 'line'), closed])
  async function post(path, body, key = '') {
    const headers = { authorization: `Bearer ${key}` }
    const response = await fetch(origin + path, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    })
    return { status: response.status, ...(await response.json()) }
  }
  const signUp = async (user) => (await post('/users', { token: `secret-token-${user}` })).key
  return { dir, requests, post, signUp, pid: child.pid }
}

/** Does a job for each user, some at a time, and gives the number done in a second. */
async function forEachUser(job) {
  const began = performance.now()
  let next = 0
  const work = async () => {
    while (next < TENANTS) await job(next++)
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work))
  return Math.round((TENANTS * 1000) / (performance.now() - began))
}

function peakMemory(pid) {
  const status = `/proc/${pid}/status`
  if (!existsSync(status)) return 'not measured'
  return `${Math.round(readFileSync(status, 'utf8').match(/VmHWM:\s+(\d+)/)[1] / 1024)} MiB`
}

it('serves 1,000 tenants from a read-only folder, each with its own token', async () => {
  const { dir, requests, post, signUp, pid } = await startApp()
  const atStart = peakMemory(pid)
  const keys = []
  const signUps = await forEachUser(async (user) => {
    keys[user] = await signUp(user)
  })
  const turns = await forEachUser(async (user) => {
    const { text } = await post('/chat', { message: 'list_gists' }, keys[user])
    expect(JSON.parse(text)).toEqual([{ id: `gist${user}` }])
  })
  expect(requests.sort()).toEqual(keys.map((_, user) => `GET /gists secret-token-${user}`).sort())
  expect(readdirSync(dir)).toEqual(['app.cjs'])
  console.info(`${signUps} sign-ups/s, ${turns} turns/s, peak ${atStart} then ${peakMemory(pid)}`)
})

it('holds a destructive command until its own user approves, and runs it once', async () => {
  const { requests, post, signUp } = await startApp()
  const [ada, bo] = [await signUp(1), await signUp(2)]
  const ask = () => post('/chat', { message: 'delete_gist gist1' }, ada)
  const answer = ({ approval }, approved, key) =>
    post(`/approvals/${approval.id}`, { approved }, key)

  const first = await ask()
  const calls = [{ name: 'delete_gist', args: { id: 'gist1' } }]
  expect(first).toMatchObject({ status: 202, approval: { calls } })
  expect((await answer(first, true)).status).toBe(401)
  expect((await answer(first, true, bo)).status).toBe(404)
  expect((await answer(first, 'no', ada)).status).toBe(400)
  expect((await answer(first, false, ada)).status).toBe(200)
  expect(requests).toEqual([])

  const second = await ask()
  expect((await answer(first, true, ada)).status).toBe(404)
  expect(await answer(second, true, ada)).toEqual({ status: 200, text: 'Deleted gist1' })
  expect((await answer(second, true, ada)).status).toBe(404)
  expect(requests).toEqual(['DELETE /gists/gist1 secret-token-1'])
})
