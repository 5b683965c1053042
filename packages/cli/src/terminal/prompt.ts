import { createInterface } from 'node:readline'
import type { Interrupts } from '../interrupts.js'
import { echoTo } from './echo.js'
import type { Output } from './output.js'
import { oneLine } from './text.js'

/** What a question needs of the running command. */
interface Terminal {
  stdout: Output
  stderr: Output
  signal: AbortSignal
  interrupts: Interrupts
}

/** How to ask. */
export interface AskOptions {
  /** Show nothing of what is typed. */
  hidden?: boolean
  /** Earlier answers, newest first, for the arrow keys. The answer is added to it. */
  history?: string[]
}

/** Lines that come this close together were pasted, and are one answer. */
const PASTE_MS = 25

/** Asks on the terminal. Gives undefined at the end of input, and throws on Ctrl-C. */
export async function ask(
  session: Terminal,
  question: string,
  { hidden = false, history = [] }: AskOptions = {},
): Promise<string | undefined> {
  const { stderr, signal } = session
  signal.throwIfAborted()
  if (session.stdout.isTerminal) session.stdout.endLine()
  stderr.endLine()
  const prompt = `${oneLine(question)} `

  const reader = createInterface({
    input: process.stdin,
    output: echoTo(stderr, hidden),
    terminal: true,
    prompt,
    history,
    signal,
  })
  // Only now is the terminal's own echo off.
  if (hidden) stderr.raw(prompt)
  reader.prompt()

  const lines: string[] = []
  let pause: NodeJS.Timeout | undefined
  reader.on('SIGINT', () => session.interrupts.interrupt())
  reader.on('line', (line) => {
    lines.push(line)
    clearTimeout(pause)
    pause = setTimeout(() => reader.close(), PASTE_MS)
  })
  await new Promise((resolve) => reader.once('close', resolve))
  clearTimeout(pause)

  const unfinished = reader.line
  if (hidden || unfinished || lines.length === 0) stderr.raw('\n')
  signal.throwIfAborted()
  if (lines.length === 0) return undefined
  return (unfinished ? [...lines, unfinished] : lines).join('\n')
}
