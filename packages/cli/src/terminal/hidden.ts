import { readInput, withoutLastNewline } from './input.js'
import type { ask } from './prompt.js'

/** A secret: typed unseen on a terminal, else all of standard input. It is empty if none was given. */
export async function readHidden(
  question: string,
  terminal: Parameters<typeof ask>[0],
): Promise<string> {
  if (!process.stdin.isTTY) return withoutLastNewline(await readInput(terminal.signal))
  return (await (await import('./prompt.js')).ask(terminal, question, { hidden: true })) ?? ''
}
