import { BaseLoader, type Reader } from '@addons/loader'
import { fileReader, MOST_BINARY } from '../../documents/file.js'
import { HEADER_OPTION } from '../../documents/table.js'
import { readXlsx } from '../../documents/xlsx.js'

/** Reads Excel workbooks, row by row. */
export class XlsxLoader extends BaseLoader {
  override extensions = ['xlsx', 'xlsm']
  /** Whether a row names the columns. */
  header = this.addOption('header', 'bool', HEADER_OPTION)

  get(): Reader {
    return fileReader(MOST_BINARY, (bytes) => readXlsx(bytes, { header: this.header.value }))
  }
}
