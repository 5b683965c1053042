import { spawn } from 'node:child_process'
import { unescape as percentDecode } from 'node:querystring'
import { text } from 'node:stream/consumers'
import { AddonError, messageOf } from '@addons/core/internal'
import type { NetworkContext } from '../network.js'
import { HAS_GROUPS, killTree, killTreeOnExit } from '../process-tree.js'
import { checkGitUrl, invalidSource } from './checks.js'
import { withoutCredentials } from './credentials.js'
import { cancelled, onStall, tooLarge } from './limits.js'

const MOST_OUTPUT = 64 * 1024 ** 2
const MOST_KEPT_OF_ERRORS = 8192
const WATCH_MS = 100
const SETTINGS = [
  'core.hooksPath=/dev/null',
  'core.fsmonitor=false',
  'credential.interactive=false',
  'protocol.ext.allow=never',
  'gc.auto=0',
  'maintenance.auto=false',
  // Keeps a download as one file, whose size is the bytes received.
  'fetch.unpackLimit=1',
]
// Set when we run within a git hook, where they would turn our commands on the user's repository.
const OF_ANOTHER_REPOSITORY =
  /^GIT_(DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|(ALTERNATE_)?OBJECT_DIRECTOR(Y|IES)|NAMESPACE|PREFIX|QUARANTINE_PATH|SHALLOW_FILE|GRAFT_FILE|TRACE.*|CURL_VERBOSE)$/i
const LOGIN_HELPER =
  '!f() { test "$1" != get || printf "username=%s\\npassword=%s\\n" "$ADDONS_GIT_USER" "$ADDONS_GIT_PASSWORD"; }; f'
const NEEDS_LOGIN =
  /could not read (username|password)|unable to get password|authentication failed|permission denied \(|error: 40[13]/i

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

/** Runs git, and ends it with all its children if it stalls or is cancelled. */
export async function runGit(
  setup: GitSetup,
  args: string[],
  run: GitRun = {},
): Promise<{ ok: boolean; output: string; errors: string }> {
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

/** A repository elsewhere, and how to run git for it without prompts, hooks or leaks. */
export interface Remote extends GitSetup {
  /** The address to give git. It holds no password. */
  url: string
}

/** Prepares to talk to the repository at `address`, with the user's own git settings. */
export async function openRemote(address: string, context: NetworkContext): Promise<Remote> {
  const inherited = Object.entries(context.env).filter(
    ([name]) => !OF_ANOTHER_REPOSITORY.test(name),
  )
  const env: Record<string, string | undefined> = {
    ...Object.fromEntries(inherited),
    // No repository, so that the settings of one around the current folder do not apply.
    GIT_DIR: '/dev/null',
    GIT_TERMINAL_PROMPT: '0',
    GIT_ASKPASS: '',
    SSH_ASKPASS_REQUIRE: 'never',
    GCM_INTERACTIVE: 'never',
    LC_ALL: 'C',
  }
  const settings = [...SETTINGS]
  const shown = withoutCredentials(checkGitUrl(address))
  const parsed = URL.canParse(address) ? new URL(address) : undefined
  const isHttp = /^https?:/i.test(address)
  if (isHttp && parsed?.password) {
    env.ADDONS_GIT_USER = percentDecode(parsed.username)
    env.ADDONS_GIT_PASSWORD = percentDecode(parsed.password)
    if (/\p{Cc}/u.test(env.ADDONS_GIT_USER + env.ADDONS_GIT_PASSWORD)) {
      throw invalidSource(`The login for ${shown} holds a control character`, 'Copy it again.')
    }
    // In the URL, the password would show in the list of processes and be saved by git's helpers.
    settings.push('credential.helper=', `credential.${parsed.origin}.helper=${LOGIN_HELPER}`)
  }
  const remote = {
    // A name alone is a token, or picks among stored credentials.
    url: isHttp && parsed && !parsed.password ? address : shown,
    shown,
    env,
    options: settings.flatMap((setting) => ['-c', setting]),
    signal: context.signal,
    stallMs: context.stallMs,
  }
  if (!env.GIT_SSH && !env.GIT_SSH_COMMAND) {
    const { ok: hasOwnCommand } = await runGit(remote, ['config', 'core.sshCommand'])
    if (!hasOwnCommand) env.GIT_SSH_COMMAND = 'ssh -o BatchMode=yes'
  }
  return remote
}

/** What git prints, for a run that must succeed. */
export async function git(remote: Remote, args: string[], run?: GitRun): Promise<string> {
  const { ok, output, errors } = await runGit(remote, args, run)
  if (!ok) throw gitFailed(remote, errors)
  return output
}

/** The error for a run of git that failed, from what it printed. */
export function gitFailed(remote: Remote, errors: string): AddonError {
  const failed = (reason: string, hint: string): AddonError =>
    new AddonError('E_DOWNLOAD_FAILED', `${remote.shown} cannot be fetched: ${reason}`, { hint })
  if (NEEDS_LOGIN.test(errors)) {
    return failed(
      'it needs credentials, and git has none that it accepts',
      'Check the address. Store credentials for git (`git clone` it once), or add your key to ssh-agent.',
    )
  }
  if (/host key verification failed/i.test(errors)) {
    return failed(
      "ssh does not trust the server's key",
      'Connect once with ssh, and check the key.',
    )
  }
  const lines = errors
    .replace(/(?<=:\/\/)[^/\s]*@/g, '')
    .split(/[\r\n]+/)
    .filter((line) => /^(fatal|error|ssh):/.test(line))
    .map((line) => line.replace(/^(fatal|error): /, '').replace(/\p{Cc}/gu, ' '))
  const reason = lines[0] ?? 'git failed'
  if (/no space left|quota exceeded/i.test(errors)) {
    return new AddonError('E_WRITE_FAILED', `${remote.shown} cannot be saved: ${reason}`, {
      hint: 'Free some space, and try again.',
    })
  }
  return failed(reason, 'Check the address and the connection, and try again.')
}
