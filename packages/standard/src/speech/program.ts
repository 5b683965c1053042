import { spawn } from 'node:child_process'
import { AddonError } from '@addons/audio'

/** How a program ended. */
export interface Ended {
  succeeded: boolean
  stdout: string
  /** Only the end of it. */
  stderr: string
}

interface RunOptions {
  input?: string
  signal?: AbortSignal
}

const STDERR_KEPT = 4000
const PROBE_MS = 5000

/** Runs a program with no shell, and settles once it is gone. Aborting kills it. */
export function runProgram(
  program: string,
  args: string[],
  { input = '', signal }: RunOptions,
): Promise<Ended> {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { signal, killSignal: 'SIGKILL', windowsHide: true })
    let stdout = ''
    let stderr = ''
    let failure: Error | undefined
    child.stdout.setEncoding('utf8').on('data', (text) => {
      stdout += text
    })
    child.stderr.setEncoding('utf8').on('data', (text) => {
      stderr = (stderr + text).slice(-STDERR_KEPT)
    })
    // A program that ends before it has read its input says why by its status.
    child.stdin.on('error', () => {}).end(input)
    child.on('error', (error) => {
      failure = error
    })
    child.on('close', (status) => {
      if (failure) reject(failure)
      else resolve({ succeeded: status === 0, stdout, stderr: stderr.trim() })
    })
  })
}

/** Whether a program can be started. */
export function isInstalled(program: string): Promise<boolean> {
  return runProgram(program, ['--version'], { signal: AbortSignal.timeout(PROBE_MS) }).then(
    () => true,
    () => false,
  )
}

/** A program's failure, in the last line that it wrote. */
export function programFailure(program: string, { stderr }: Ended, hint: string): AddonError {
  const said = stderr.split(/\r?\n/).at(-1) || 'it gave no reason'
  return new AddonError('E_AUDIO_FAILED', `${program} failed: ${said}`, { hint })
}
