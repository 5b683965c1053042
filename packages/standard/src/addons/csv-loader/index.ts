import type { Piece } from '@addons/loader'
import { readCsv } from '../../documents/csv.js'
import { HEADER_OPTION } from '../../documents/table.js'
import { TextFormatLoader } from '../../documents/text-loader.js'

/** Reads CSV and TSV, row by row. */
export class CsvLoader extends TextFormatLoader {
  override extensions = ['csv', 'tsv']
  header = this.addOption('header', 'bool', HEADER_OPTION)
  delimiter = this.addOption('delimiter', 'text', {
    label: 'Delimiter',
    description: 'What separates cells. By default, it is found in each file.',
  })

  protected parse(text: string): Piece[] {
    return readCsv(text, { header: this.header.value, delimiter: this.delimiter.value })
  }
}
