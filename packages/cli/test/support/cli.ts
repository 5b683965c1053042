// Runs the built command, always on a temporary home and never towards a real model.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createHost } from '@addons/host'
import { onTestFinished } from 'vitest'
import { addonDir, root, tempDir } from '../../../../test/support/files.js'

export const bin = join(root, 'packages/cli/bin/addons.js')

export interface RunOptions {
  input?: string | Uint8Array
  env?: Record<string, string>
  cwd?: string
  script?: string
}

export function cli(baseUrl = 'http://127.0.0.1:9/v1') {
  const home = tempDir()
  const inherited = Object.entries(process.env).filter(
    ([name]) =>
      !/^(OPENAI_|ANTHROPIC_|TELEGRAM_|WEBHOOK_CHANNEL_|GITHUB_|SEARXNG_|ADDONS_|NOTES_|NODE_|FORCE_COLOR|DBUS_)/.test(
        name,
      ),
  )

  function start(args: string[], { input = '', env, cwd, script = bin }: RunOptions = {}) {
    const child = spawn(process.execPath, [script, ...args], {
      cwd,
      env: {
        ...Object.fromEntries(inherited),
        ADDONS_HOME: home,
        OPENAI_BASE_URL: baseUrl,
        ...env,
      },
    })
    onTestFinished(() => void child.kill('SIGKILL'))
    child.stdin.on('error', () => {}).end(input)
    const seen = { stdout: '', stderr: '' }
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text) => {
        seen[name] += text
      })
    }
    const ended = once(child, 'close').then(([status]) => ({
      status,
      ...seen,
      get json() {
        return JSON.parse(seen.stdout)
      },
    }))
    async function until(name: 'stdout' | 'stderr', text: string) {
      while (!seen[name].includes(text)) await once(child[name], 'data')
    }
    return { child, ended, until }
  }

  const run = (args: string[], options?: RunOptions) => start(args, options).ended

  /** The `--json` answer of a command that must succeed. */
  async function json(args: string[], options?: RunOptions) {
    const result = await run(['--json', ...args], options)
    if (result.status !== 0) throw new Error(`${args.join(' ')}: ${result.stdout}${result.stderr}`)
    return result.json
  }

  /** Installs and enables an add-on, with no process started. */
  async function given(dir: string) {
    const host = await createHost({ home, start: false })
    // In two steps, so that the add-on is not started in the test's own process.
    await host
      .install(dir)
      .then(({ id }) => host.enable(id, { trust: true }))
      .finally(() => host.close())
  }

  return { home, start, run, json, given }
}

/** A plugin whose constructor is `body`, and which has `members`. */
export function plugin(body: string, fields: Record<string, unknown> = {}, members = '') {
  return addonDir(fields, {
    'index.ts': `import { BasePlugin, Event } from '@addons/plugin'
export default class extends BasePlugin {
  ${members}
  constructor() { super(); ${body} }
}`,
  })
}

/** The text of every file under a folder. */
export function allText(dir: string) {
  return readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
    .join('\n')
}
