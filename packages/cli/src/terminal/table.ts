import measure from 'fast-string-truncated-width'
import type { Output, Style } from './output.js'
import { oneLine } from './text.js'

/** One column of a table. */
export interface Column<Row> {
  title: string
  text(row: Row): string
  style?(row: Row): Style | undefined
  /** Whether it may be cut to fit the terminal. What people must retype, such as an id, may not. */
  shrinks?: boolean
}

const GAP = '  '
const NARROWEST = 8

/** Prints rows under their titles, aligned, and on a terminal no wider than it. */
export function printTable<Row>(
  output: Output,
  rows: readonly Row[],
  columns: Column<Row>[],
): void {
  const cells = columns.map(({ title, text }) => [title, ...rows.map((row) => oneLine(text(row)))])
  const widths = cells.map((texts) =>
    texts.reduce((most, text) => Math.max(most, widthOf(text)), 0),
  )
  fit(widths, columns, output.columns - GAP.length * (columns.length - 1))

  const lines = [undefined, ...rows].map((row, line) =>
    columns
      .map((column, index) => {
        const width = widths[index] as number
        const text = cut(cells[index]?.[line] as string, width)
        const style = row === undefined ? 'bold' : column.style?.(row)
        const padding = index === columns.length - 1 ? 0 : Math.max(0, width - widthOf(text))
        return output.paint(text, style) + ' '.repeat(padding)
      })
      .join(GAP)
      .trimEnd(),
  )
  output.raw(`${lines.join('\n')}\n`)
}

/** Text no wider than `width`, ending in an ellipsis if it was. */
export function cut(text: string, width: number): string {
  const { index, ellipsed } = measure(text, { limit: width, ellipsis: '…' })
  return ellipsed ? `${text.slice(0, index).toWellFormed()}…` : text
}

function widthOf(text: string): number {
  return measure(text).width
}

/** Shares out the room among the columns that shrink. The narrow ones keep what they need. */
function fit(widths: number[], columns: { shrinks?: boolean }[], room: number): void {
  const sized = widths.map((width, index) => ({ width, index, shrinks: columns[index]?.shrinks }))
  const flexible = sized.filter(({ shrinks }) => shrinks).sort((a, b) => a.width - b.width)
  let left = sized.reduce((rest, { width, shrinks }) => (shrinks ? rest : rest - width), room)
  for (const [done, { width, index }] of flexible.entries()) {
    const share = Math.max(NARROWEST, Math.floor(left / (flexible.length - done)))
    widths[index] = Math.min(width, share)
    left -= Math.min(width, share)
  }
}
