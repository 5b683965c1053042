import { type Html, html } from '@addons/file-preview'
import { csvCells } from '../../documents/csv.js'
import { note } from '../../previews/note.js'
import { type Excerpt, TextFormatPreview } from '../../previews/text-format.js'

const MOST_ROWS = 1000
const MOST_COLUMNS = 100

const STYLE = html`<style>
  table { width: max-content; min-width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
  th, td { max-width: 40ch; padding: 5px 10px; border-bottom: 1px solid var(--border); text-align: left; vertical-align: top; white-space: pre-wrap; overflow-wrap: anywhere }
  th { position: sticky; top: 0; background: var(--raised) }
</style>`

/** Shows CSV and TSV as a table, whose first row stays in view. */
export class CsvPreview extends TextFormatPreview {
  override extensions = ['csv', 'tsv']

  protected draw({ text, cut }: Excerpt): Html {
    const table = csvCells(text, { cut }).filter((cells) => cells.some(Boolean))
    const [head = [], ...rows] = table
      .slice(0, MOST_ROWS + 1)
      .map((cells) => cells.slice(0, MOST_COLUMNS))
    const isLarger =
      table.length > MOST_ROWS + 1 || table.some(({ length }) => length > MOST_COLUMNS)
    return html`${STYLE}${isLarger && note(this, 'preview.table')}
      <table>
        <thead><tr>${head.map((cell) => html`<th scope="col">${cell}</th>`)}</tr></thead>
        <tbody>${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
      </table>`
  }
}
