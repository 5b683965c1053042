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

// It goes through a link and has no preload, so only the system's sandbox can stop it.
const SCRIPT = `
const fs = require('node:fs')
const works = (attempt) => { try { attempt(); return true } catch { return false } }
fs.writeFileSync('own', '')
const read = works(() => fs.readFileSync('link/secret'))
works(() => fs.writeFileSync('link/written', ''))
const report = (connected) => console.log(JSON.stringify({ read, connected }))
require('node:net').connect(Number(process.env.PORT), '127.0.0.1')
  .on('connect', function () { report(true); this.destroy() }).on('error', () => report(false))
`

/** Tries an undeclared read, write and connection in the sandbox, and throws unless all fail. */
export async function runCanary(): Promise<void> {
  const outside = await realpath(await mkdtemp(join(tmpdir(), 'addons-canary-')))
  const cwd = join(outside, 'allowed')
  const script = join(cwd, 'canary.cjs')
  const server = createServer((socket) => socket.destroy())
  try {
    await mkdir(cwd)
    await writeFile(script, SCRIPT)
    await writeFile(join(outside, 'secret'), 'canary')
    await symlink(outside, join(cwd, 'link'), 'junction')
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const variables = { PORT: String((server.address() as AddressInfo).port) }
    const allowed = { read: [], write: [cwd], net: [], env: ['PORT'], run: [], memory: 64 }
    const { child, kill } = await confine({ ...allowed, script, cwd, variables })
    const [printed, errors] = await Promise.all([
      text(child.stdout as Readable),
      text(child.stderr as Readable),
      once(child, 'close', { signal: AbortSignal.timeout(TIME_LIMIT) }),
    ]).finally(kill)
    if (!printed) throw new Error(`The sandbox cannot run Node: ${errors.trim().slice(0, 500)}`)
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
