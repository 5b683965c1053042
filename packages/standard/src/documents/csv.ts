import type { Piece } from '@addons/loader'
import Papa from 'papaparse'
import { unreadable } from './file.js'
import { readTable } from './table.js'

// In a tie the earlier wins, for commas are common inside cells: 1,5;2,5 has two.
const DELIMITERS = ['\t', ';', ',', '|']
const SAMPLED_ROWS = 50

/** The rows of a table in text, whatever separates its cells. */
export function readCsv(text: string, { header = true, delimiter = '' } = {}): Piece[] {
  return readTable(csvCells(text, { delimiter }), header)
}

/** The cells of a table in text, row by row. `cut` says that it may end in the middle of a row. */
export function csvCells(text: string, { delimiter = '', cut = false } = {}): string[][] {
  const [line = '', declared] = /^"?sep=(.)"?[,;\t]*\n/i.exec(text) ?? []
  const body = text.slice(line.length)
  const { data, errors } = parse(body, declared ?? (delimiter || delimiterOf(body)))
  const rows = cut ? data.slice(0, -1) : data
  const fault = errors.find(({ row = 0 }) => !cut || row < rows.length)
  if (!fault) return rows
  throw unreadable(
    `a quoted cell in row ${(fault.row ?? 0) + 1} is cut short or has a stray quote`,
    'Close the quote, and write each quote inside a cell twice.',
  )
}

function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  // In a hand-typed `a, "b, c"`, the space would keep the quote from opening a cell.
  const quoted = new RegExp(
    `(?<=^|[\\n${delimiter.replace(/[\\\]^-]/g, '\\$&')}]) {0,8}("[^"]*(?:""[^"]*)*")`,
    'g',
  )
  return Papa.parse<string[]>(text.replace(quoted, '$1'), { delimiter, newline: '\n', preview })
}

/** The delimiter that gives the most rows of one width. Papa's own guess is misled by titles. */
function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const { data, errors } = parse(text.slice(0, 2 ** 20), delimiter, SAMPLED_ROWS)
    const counts = new Map<number, number>()
    for (const { length } of data) if (length > 1) counts.set(length, (counts.get(length) ?? 0) + 1)
    const most = Math.max(0, ...counts.values())
    const unsplit = data.filter((row) => row.length === 1 && row[0]?.trim()).length
    // It is only something that a few cells of a single column hold.
    if ((most === 1 && unsplit > 0) || most * 4 < unsplit) return 0
    return errors.length > 0 ? most / 2 : most
  })
  const best = Math.max(...scores)
  return best > 0 ? (DELIMITERS[scores.indexOf(best)] as string) : '\t'
}
