import { BaseLoader, type Reader } from '@addons/loader'
import { fileReader, MOST_BINARY } from '../../documents/file.js'
import { readPdf } from '../../documents/pdf.js'

/** Reads the text of PDF files, page by page. */
export class PdfLoader extends BaseLoader {
  override extensions = ['pdf']

  get(): Reader {
    return fileReader(MOST_BINARY, readPdf)
  }
}
