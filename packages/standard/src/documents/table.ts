import type { Piece } from '@addons/loader'
import { MOST_OUTPUT, tooLarge } from './file.js'

const SAMPLED_ROWS = 50

/** The fields of the option `header`. */
export const HEADER_OPTION = {
  value: true,
  label: 'Header row',
  description: 'Whether tables name their columns.',
}

interface Row {
  number: number
  cells: string[]
  filled: number
}

/** A piece for each row, with its columns' names. Titles above the header make one more. */
export function readTable(table: readonly string[][], hasHeader: boolean): Piece[] {
  const rows = table
    .map((raw, index): Row => {
      const cells = raw.map((cell) => cell.trim())
      return { number: index + 1, cells, filled: cells.filter(Boolean).length }
    })
    .filter(({ filled }) => filled > 0)
  const header = hasHeader ? findHeader(rows) : -1
  const body = rows.slice(header + 1)
  if (body.length === 0) return asText(rows)
  const names = rows[header]?.cells.map((name) => name.replace(/\s+/g, ' ')) ?? []
  let size = 0
  const pieces = body.map(({ number, cells }) => {
    const lines = cells.map((cell, at) => cell && `${names[at] || `Column ${at + 1}`}: ${cell}`)
    const text = lines.filter(Boolean).join('\n')
    size += text.length
    if (size > MOST_OUTPUT) throw tooLarge('its text is', MOST_OUTPUT)
    return { text, metadata: { row: number } }
  })
  return asText(rows.slice(0, Math.max(header, 0))).concat(pieces)
}

/** The first row that is about as full as most. One that starts with a number is data. */
function findHeader(rows: readonly Row[]): number {
  const sample = rows.slice(0, SAMPLED_ROWS)
  const widths = sample.map(({ filled }) => filled).sort((a, b) => a - b)
  const usual = widths[Math.floor(widths.length * 0.75)] ?? 0
  const at = sample.findIndex(({ filled, number, cells }, index) => {
    // The corner above a column of row labels is often empty.
    const named = filled + Number(cells[0] === '' && cells[1] !== '')
    const standsApart = sample[index + 1]?.number !== number + 1
    return filled >= usual || (named * 2 > usual && !standsApart)
  })
  return /^-?\d[\d.,/: -]*$/.test(sample[at]?.cells[0] ?? '') ? -1 : at
}

function asText(rows: readonly Row[]): Piece[] {
  const text = rows.map(({ cells }) => cells.filter(Boolean).join(' | ')).join('\n')
  return rows[0] ? [{ text, metadata: { row: rows[0].number } }] : []
}
