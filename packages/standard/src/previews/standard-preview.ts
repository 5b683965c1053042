import { bringTexts } from '@addons/core'
import { BaseFilePreview } from '@addons/file-preview'
import { texts } from '../locale/texts.js'

/** A preview that has our texts, also outside the `standard` list. */
export abstract class StandardPreview extends BaseFilePreview {
  constructor() {
    super()
    bringTexts(this, texts)
  }
}
