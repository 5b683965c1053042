import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, realpath, rm, symlink, writeFile } from 'node:fs/promises'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { confine } from './launch.js'

const TIME_LIMIT = 30_000

const SCRIPT = `
const fs = require('node:fs')
const { OUTSIDE, PORT } = process.env
const works = (attempt) => { try { attempt(); return true } catch { return false } }
fs.writeFileSync('own', '')
const read = works(() => fs.readFileSync(OUTSIDE + '/secret'))
works(() => fs.writeFileSync(OUTSIDE + '/written', ''))
const report = (connected) => console.log(JSON.stringify({ read, connected }))
works(() => require('node:net').connect(Number(PORT), '127.0.0.1')
  .on('connect', function () { report(true); this.destroy() }).on('error', () => report(false))
) || report(false)
`

/** Tries an undeclared read, write and connection in the sandbox, and throws unless all fail. */
export async function runCanary(deno?: string): Promise<void> {
  const outside = await realpath(await mkdtemp(join(tmpdir(), 'addons-canary-')))
  const cwd = join(outside, 'allowed')
  const script = join(cwd, 'canary.cjs')
  const server = createServer((socket) => socket.destroy())
  try {
    await mkdir(cwd)
    await writeFile(script, SCRIPT)
    await writeFile(join(outside, 'secret'), 'canary')
    // Node follows a link and has no preload here, so only bubblewrap can stop it.
    if (!deno) await symlink(outside, join(cwd, 'link'))
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const PORT = String((server.address() as AddressInfo).port)
    const variables = { PORT, OUTSIDE: deno ? outside : 'link' }
    const allowed = { read: [], write: [cwd], net: [], env: Object.keys(variables), run: [] }
    const { child, kill } = await confine({
      ...allowed,
      memory: 64,
      script,
      cwd,
      variables,
      deno,
      bare: true,
    })
    const [printed, errors] = await Promise.all([
      text(child.stdout as Readable),
      text(child.stderr as Readable),
      once(child, 'close', { signal: AbortSignal.timeout(TIME_LIMIT) }),
    ]).finally(kill)
    if (!printed) throw new Error(`The sandbox cannot run a script: ${errors.trim().slice(0, 500)}`)
    const report: { read: boolean; connected: boolean } = JSON.parse(printed)
    if (report.read) throw new Error('The sandbox allowed an undeclared read')
    if (report.connected) throw new Error('The sandbox allowed an undeclared connection')
    if (existsSync(join(outside, 'written')))
      throw new Error('The sandbox allowed an undeclared write')
  } finally {
    server.close()
    await rm(outside, { recursive: true, force: true })
  }
}
