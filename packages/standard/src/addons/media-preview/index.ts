import { basename } from 'node:path'
import { html, type View } from '@addons/file-preview'
import { mediaView, typeOf } from '../../previews/media.js'
import { StandardPreview } from '../../previews/standard-preview.js'

const TYPES = {
  mp3: 'audio/mpeg',
  wav: 'audio/wav',
  ogg: 'audio/ogg',
  oga: 'audio/ogg',
  opus: 'audio/ogg',
  flac: 'audio/flac',
  m4a: 'audio/mp4',
  aac: 'audio/aac',
  weba: 'audio/webm',
  mp4: 'video/mp4',
  m4v: 'video/mp4',
  mov: 'video/mp4',
  webm: 'video/webm',
  mkv: 'video/webm',
  ogv: 'video/ogg',
}

/** Plays audio and video in the browser's own player. */
export class MediaPreview extends StandardPreview {
  override extensions = Object.keys(TYPES)

  createView(path: string): Promise<View> {
    const type = typeOf(path, TYPES)
    const player = type.startsWith('audio/')
      ? html`<audio data-file controls aria-label="${basename(path)}"></audio>`
      : html`<video data-file controls aria-label="${basename(path)}"></video>`
    return mediaView(this, path, type, player)
  }
}
