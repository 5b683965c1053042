import { execFileSync } from 'node:child_process'
import { chownSync, existsSync, mkdtempSync, rmSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { root } from './files.js'

const bin = join(root, '.tools', 'postgres', 'bin')

/** Whether PostgreSQL with pgvector is in `.tools/postgres`, where `.ci/run` installs it. */
export const hasPostgres = existsSync(join(bin, 'pg_ctl'))

const NOBODY = 65534

async function freePort() {
  const server = createServer()
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  const { port } = server.address() as AddressInfo
  await new Promise((resolve) => server.close(resolve))
  return port
}

/** Starts an empty server on loopback. The caller stops it, which also deletes its data. */
export async function startPostgres() {
  const data = mkdtempSync(join(tmpdir(), 'addons-postgres-'))
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined
  if (user) chownSync(data, NOBODY, NOBODY)
  const run = (program: string, ...args: string[]) =>
    execFileSync(join(bin, program), ['-D', data, ...args], { ...user, cwd: data, stdio: 'pipe' })
  const port = await freePort()
  run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync')
  const options = `-p ${port} -h 127.0.0.1 -k "${data}" -F`
  run('pg_ctl', '-l', join(data, 'log'), '-o', options, '-w', 'start')
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    /** Stops it as a crash would, and starts it again on the same data. */
    restart() {
      run('pg_ctl', '-l', join(data, 'log'), '-o', options, '-m', 'immediate', '-w', 'restart')
    },
    stop() {
      run('pg_ctl', '-m', 'immediate', '-w', 'stop')
      rmSync(data, { recursive: true, force: true })
    },
  }
}
