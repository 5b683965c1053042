import { basename } from 'node:path'
import { html, type View } from '@addons/file-preview'
import { mediaView, typeOf } from '../../previews/media.js'
import { StandardPreview } from '../../previews/standard-preview.js'

const TYPES = {
  png: 'image/png',
  apng: 'image/apng',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  jfif: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
  avif: 'image/avif',
  bmp: 'image/bmp',
  ico: 'image/x-icon',
  svg: 'image/svg+xml',
}

/** Shows pictures. In an `<img>`, an SVG runs no script and loads nothing. */
export class ImagePreview extends StandardPreview {
  override extensions = Object.keys(TYPES)

  createView(path: string): Promise<View> {
    return mediaView(this, path, typeOf(path, TYPES), html`<img data-file alt="${basename(path)}">`)
  }
}
