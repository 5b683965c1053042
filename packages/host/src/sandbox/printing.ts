import type { Readable } from 'node:stream'

const LONGEST_LINE = 65_536
const MOST_LINES_A_SECOND = 1000

/** Hands over what a process prints in whole lines, so that no secret is split before it is masked. */
export function followPrinting(stream: Readable | null, print: (line: string) => void): void {
  let rest = ''
  let skipping = false
  let second = 0
  let lines = 0
  const emit = (line: string): void => {
    const now = Math.floor(Date.now() / 1000)
    lines = now === second ? lines + 1 : 1
    second = now
    if (lines === MOST_LINES_A_SECOND) print('(more was printed than the log takes)')
    else if (lines < MOST_LINES_A_SECOND && line.trim()) print(line.trimEnd())
  }
  stream?.setEncoding('utf8').on('data', (chunk: string) => {
    const whole = (rest + chunk).split('\n')
    rest = whole.pop() ?? ''
    for (const line of whole) {
      if (!skipping) emit(line)
      skipping = false
    }
    if (rest.length <= LONGEST_LINE) return
    if (!skipping) emit('(a line was too long for the log)')
    rest = ''
    skipping = true
  })
  stream?.on('end', () => skipping || emit(rest)).on('error', () => {})
}
