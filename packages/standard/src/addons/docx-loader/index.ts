import { BaseLoader, type Reader } from '@addons/loader'
import { readDocx } from '../../documents/docx.js'
import { fileReader, MOST_BINARY } from '../../documents/file.js'

/** Reads Word documents. */
export class DocxLoader extends BaseLoader {
  override extensions = ['docx']

  get(): Reader {
    return fileReader(MOST_BINARY, readDocx)
  }
}
