import type { Piece } from '@addons/loader'
import { readJson } from '../../documents/json.js'
import { TextFormatLoader } from '../../documents/text-loader.js'

/** Reads JSON and JSON Lines, record by record. */
export class JsonLoader extends TextFormatLoader {
  override extensions = ['json', 'jsonl', 'ndjson']

  protected parse(text: string): Promise<Piece[]> {
    return readJson(text)
  }
}
