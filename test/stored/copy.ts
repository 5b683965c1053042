import { execFile } from 'node:child_process'
import { cpSync, readdirSync, statSync } from 'node:fs'
import { join, sep } from 'node:path'
import { promisify } from 'node:util'
import { onTestFinished } from 'vitest'
import { createConsole } from '../../packages/console/src/index.js'
import { allFeatures } from '../../packages/features/src/all/index.js'
import { createHost, diskStorage, resolvePaths } from '../../packages/host/src/index.js'
import { standard } from '../../packages/standard/src/index.js'
import { root, tempDir } from '../support/files.js'

const CLI = join(root, 'packages/cli/bin/addons.js')
const env = { PATH: process.env.PATH }

/** The folder of the fixtures, which has one home for each format that was released. */
export const HOMES = join(root, 'test/stored/homes')

export type Copy = Awaited<ReturnType<typeof openCopy>>

export function filesIn(dir: string) {
  return readdirSync(dir, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(dir, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
}

export function copyOf(name: string) {
  const home = tempDir()
  cpSync(join(HOMES, name), home, { recursive: true })
  return home
}

/** The ways into a home: a host, its storage, its console and the `addons` command. */
export async function openCopy(home: string) {
  async function open(features = allFeatures()) {
    const host = await createHost({ home, env, builtins: standard, features, log() {} })
    onTestFinished(() => host.close())
    return host
  }

  async function api(path: string, method = 'GET', json?: object) {
    const admin = createConsole(host)
    const headers = { authorization: `Bearer ${admin.token}`, 'content-type': 'application/json' }
    const init = { method, headers, body: JSON.stringify(json) }
    const response = await admin.fetch(new Request(`http://localhost/api/${path}`, init))
    return unlessError(await response.json().finally(() => admin.close()))
  }

  async function addons(...args: string[]) {
    const all = [CLI, '--home', home, '--json', '--yes', ...args]
    const { stdout } = await promisify(execFile)(process.execPath, all, { env }).catch(
      (error) => error,
    )
    return unlessError(JSON.parse(stdout))
  }

  const host = await open()
  return { home, host, storage: diskStorage(await resolvePaths(home)), open, api, addons }
}

function unlessError(answer) {
  if (answer.error) throw answer.error
  return answer
}
