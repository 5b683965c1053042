import type { Piece } from '@addons/loader'
import { readCsv } from '../../documents/csv.js'
import { HEADER_OPTION } from '../../documents/table.js'
import { TextFormatLoader } from '../../documents/text-loader.js'

/** Reads CSV and TSV, row by row. */
export class CsvLoader extends TextFormatLoader {
  override extensions = ['csv', 'tsv']
  /** Whether a row names the columns. */
  header = this.addOption('header', 'bool', HEADER_OPTION)
  /** What separates cells. If it is empty, each file's is found. */
  delimiter = this.addOption('delimiter', 'text', {
    label: 'Delimiter',
    description: 'What separates cells. By default, it is found in each file.',
  })

  protected parse(text: string): Piece[] {
    return readCsv(text, { header: this.header.value, delimiter: this.delimiter.value })
  }
}
