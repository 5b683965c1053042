import { basename } from 'node:path'
import { definePoint, listOf, provides } from '@addons/core/internal'

/** Where previews are contributed. */
export const PREVIEW_POINT = definePoint<PreviewData, PreviewRequest>('file_preview', {
  sandbox: {
    takesFile: true,
    // One that is asked about each file may accept any.
    implies: ({ extensions, asks }) =>
      provides('file preview', asks ? '*' : listOf(extensions).map((each) => `*.${each}`)),
  },
})

/** What a host knows of a preview without running it. */
export interface PreviewData {
  /** The id of the preview. */
  name: string
  /** In lower case, with no leading dot. */
  extensions: string[]
  /** Whether it overrides `accepts`, and so must be asked about each file. */
  asks: boolean
}

/** What a host asks of a preview. */
export interface PreviewRequest {
  method: 'accepts' | 'open'
  path: string
}

/** `json`, for any of `json`, `.JSON` and `*.json`. */
export function bareExtension(extension: string): string {
  return extension.replace(/^\*?\./, '').toLowerCase()
}

/** Whether a file's name ends in one of the extensions, in any letter case. */
export function hasExtension(path: string, extensions: readonly string[]): boolean {
  const name = basename(path).toLowerCase()
  return extensions.some((extension) => name.endsWith(`.${bareExtension(extension)}`))
}
