import type { Piece } from '@addons/loader'
import readWorkbook from 'read-excel-file/node'
import { checkOfficeFile } from './office.js'
import { readTable } from './table.js'

/** A piece for each row of each sheet. */
export async function readXlsx(bytes: Buffer, { header = true } = {}): Promise<Piece[]> {
  await checkOfficeFile(bytes, 'XLSX')
  return (await readWorkbook(bytes)).flatMap(({ sheet, data }) => {
    const table = data.map((row) => row.map(cellText))
    return readTable(table, header).map(({ text, metadata }) => ({
      text,
      metadata: { sheet, ...metadata },
    }))
  })
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return dateText(cell)
  // A spreadsheet shows 15 digits, which hides the noise in 0.1 + 0.2.
  if (typeof cell === 'number' && !Number.isInteger(cell))
    return String(Number(cell.toPrecision(15)))
  return String(cell ?? '')
}

function dateText(date: Date): string {
  const [day = '', time = ''] = new Date(Math.round(+date / 1000) * 1000)
    .toISOString()
    .split(/[T.]/)
  // A time of day is stored as a moment of the calendar's day zero.
  if (/^1899-12-3[01]$/.test(day)) return time
  return time === '00:00:00' ? day : `${day} ${time}`
}
