import type { WorkOptions } from '@addons/features/retrieval'
import type { Progress } from '@addons/host'
import type { Session } from './session.js'
import { cut } from './terminal/table.js'
import { oneLine } from './terminal/text.js'

const BAR_WIDTH = 20
const ERASE_LINE = '\x1b[2K'

/** How often progress is shown: a terminal's bar is redrawn, and a log gains a line. */
const EVERY_MS = { terminal: 80, log: 2000 }

/** Runs work on an index that Ctrl-C cancels, with a progress bar on standard error. */
export async function withProgress<T>(
  session: Session,
  work: (options: WorkOptions) => Promise<T>,
): Promise<T> {
  const { stderr } = session
  let shown = stderr.isTerminal ? 0 : performance.now()
  const onProgress = ({ done = 0, total, message = '' }: Progress): void => {
    if (total === undefined) {
      session.note(message)
      return
    }
    const now = performance.now()
    if (total === 0 || now - shown < EVERY_MS[stderr.isTerminal ? 'terminal' : 'log']) return
    shown = now
    const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░')
    const line = cut(oneLine(`${bar} ${done}/${total} ${message}`), stderr.columns - 1)
    if (stderr.isTerminal) stderr.raw(`${ERASE_LINE}${line}\r`)
    else stderr.line(line)
  }
  try {
    return await work({ signal: session.signal, onProgress })
  } finally {
    if (stderr.isTerminal) stderr.raw(ERASE_LINE)
  }
}
