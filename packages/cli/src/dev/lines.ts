import { once } from 'node:events'
import { type CompleterResult, createInterface, type Interface } from 'node:readline'
import { type Format, type Host, versioned } from '@addons/host'
import type { Session } from '../session.js'
import { echoTo } from '../terminal/echo.js'
import type { Output } from '../terminal/output.js'

type Completer = (line: string) => Promise<CompleterResult>

const HISTORY: Format<{ lines: string[] }> = {
  version: 1,
  empty: () => ({ lines: [] }),
  check: ({ lines }) => (Array.isArray(lines) ? undefined : '"lines" must be a list'),
}
const MOST_REMEMBERED = 200

/** The lines of piped input, less blank ones and `#` comments. */
export async function* pipedLines(signal: AbortSignal): AsyncGenerator<string> {
  if (signal.aborted) return
  for await (const line of createInterface({ input: process.stdin, signal })) {
    if (!/^\s*(#|$)/.test(line)) yield line.trim()
  }
}

/** The lines that are typed, with completion and a history that outlasts the run. */
export async function* typedLines(
  session: Session,
  { store }: Host,
  completer: Completer,
): AsyncGenerator<string> {
  const record = versioned(store, 'dev/history', HISTORY)
  const { lines: history } = await record.get()
  while (!session.signal.aborted) {
    const lines = await readLines(session, history, completer)
    if (lines.length === 0) return
    // A `set` line may hold a secret.
    const kept = history.filter((line) => !/^\s*\/?set\s/.test(line)).map(session.stderr.redact)
    await record.update(() => ({ lines: kept }))
    yield* lines.map((line) => line.trim()).filter(Boolean)
  }
}

/** One line, or those pasted together. The terminal is given back, for a command may ask too. */
async function readLines(
  { stdout, stderr, signal }: Session,
  history: string[],
  completer: Completer,
): Promise<string[]> {
  if (stdout.isTerminal) stdout.endLine()
  stderr.endLine()

  const reader = createInterface({
    input: process.stdin,
    output: echoTo(stderr),
    terminal: true,
    prompt: 'dev> ',
    history,
    historySize: MOST_REMEMBERED,
    signal,
    completer: (line: string, done: (error: null, result: CompleterResult) => void) =>
      void completer(line).then(
        (result) => done(null, result),
        () => done(null, [[], line]),
      ),
  })
  const lines: string[] = []
  const restore = printAbove(reader, stderr)
  reader.on('line', (line) => {
    if (lines.push(line) === 1) setImmediate(() => reader.close())
  })
  reader.on('SIGINT', () => {
    if (reader.line === '') return reader.close()
    reader.write(null, { ctrl: true, name: 'e' })
    reader.write(null, { ctrl: true, name: 'u' })
  })
  reader.prompt()
  await once(reader, 'close')
  restore()
  if (lines.length === 0 || reader.line) stderr.raw('\n')
  return lines.length > 0 && reader.line ? [...lines, reader.line] : lines
}

/** Until the undo, what is printed goes above the prompt, and spares a half-typed line. */
function printAbove(reader: Interface, stderr: Output): () => void {
  const { write } = stderr
  let redraw: NodeJS.Immediate | undefined
  stderr.write = (...args): void => {
    const { rows } = reader.getCursorPos()
    if (!redraw) stderr.raw(`${'\x1b[A'.repeat(rows)}\r\x1b[J`)
    write.apply(stderr, args)
    redraw ??= setImmediate(() => {
      stderr.endLine()
      // Readline starts by going up over the rows that it last drew.
      stderr.raw('\n'.repeat(rows))
      reader.prompt(true)
      redraw = undefined
    })
  }
  return () => {
    clearImmediate(redraw)
    stderr.write = write
  }
}
