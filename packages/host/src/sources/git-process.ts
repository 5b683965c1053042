import { spawn } from 'node:child_process'
import { text } from 'node:stream/consumers'
import { AddonError, messageOf } from '@addons/core/internal'
import type { NetworkContext } from '../network.js'
import { HAS_GROUPS, killTree, killTreeOnExit } from '../process-tree.js'
import { cancelled, onStall, tooLarge } from './limits.js'

const MOST_OUTPUT = 64 * 1024 ** 2
const MOST_KEPT_OF_ERRORS = 8192
const WATCH_MS = 100

/** How to run git for one repository. */
export interface GitSetup extends Pick<NetworkContext, 'env' | 'signal' | 'stallMs'> {
  /** The repository's address, with no credentials. */
  shown: string
  /** Options that go before every command. */
  options: string[]
}

/** What one run may be given. */
export interface GitRun {
  input?: string
  /** Takes the output, which is otherwise returned as text. */
  read?(output: AsyncIterable<Buffer>): Promise<void>
  /** Called often. It says whether there was progress, and may throw to end the run. */
  watch?(): boolean
}

/** How git ended. */
export interface GitResult {
  ok: boolean
  output: string
  errors: string
}

/** Runs git, and ends it with all its children if it stalls or is cancelled. */
export async function runGit(
  setup: GitSetup,
  args: string[],
  run: GitRun = {},
): Promise<GitResult> {
  const { shown, signal, stallMs } = setup
  if (signal?.aborted) throw cancelled(`Fetching ${shown}`)
  // In a session of its own, git has no terminal to prompt on, and one signal ends its children.
  const child = spawn('git', [...setup.options, ...args], {
    env: setup.env,
    detached: HAS_GROUPS,
    windowsHide: true,
  })
  let failure: unknown
  const stop = (reason: unknown): void => {
    failure ??= reason
    killTree(child)
    // A child that left the group, as a shared ssh connection does, would hold the pipes open.
    child.stdout.destroy()
    child.stderr.destroy()
  }
  const cancel = (): void => stop(cancelled(`Fetching ${shown}`))
  const stall = onStall(shown, stallMs, stop)
  const watcher = setInterval(() => {
    try {
      if (run.watch?.()) stall.refresh()
    } catch (error) {
      stop(error)
    }
  }, WATCH_MS)
  signal?.addEventListener('abort', cancel)
  const release = killTreeOnExit(child)

  let errors = ''
  let output = ''
  const closed = new Promise((resolve) => child.once('close', resolve))
  child.on('error', (error) => stop(cannotRun(error)))
  child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
    stall.refresh()
    errors = (errors + chunk).slice(-MOST_KEPT_OF_ERRORS)
  })
  // Git's status tells why it stopped reading.
  child.stdin.on('error', () => {}).end(run.input)
  async function* chunks(): AsyncGenerator<Buffer> {
    let size = 0
    for await (const chunk of child.stdout) {
      stall.refresh()
      size += chunk.length
      if (!run.read && size > MOST_OUTPUT) throw tooLarge(`The listing of ${shown}`, MOST_OUTPUT)
      yield chunk
    }
  }
  try {
    if (run.read) await run.read(chunks())
    else output = await text(chunks())
  } catch (error) {
    stop(error)
  }
  const status = await closed
  clearTimeout(stall)
  clearInterval(watcher)
  signal?.removeEventListener('abort', cancel)
  release()
  if (failure) throw failure
  return { ok: status === 0, output, errors }
}

function cannotRun(error: NodeJS.ErrnoException): AddonError {
  const reason = error.code === 'ENOENT' ? 'is not installed' : `cannot run: ${messageOf(error)}`
  return new AddonError('E_PROGRAM_MISSING', `This source needs git, which ${reason}`, {
    hint: 'Install git (https://git-scm.com) and put it on the PATH, or install from a ZIP.',
  })
}
