import { extname } from 'node:path'
import { type BaseFilePreview, fileView, type Html, html, type View } from '@addons/file-preview'
import { note } from './note.js'

/** A view of one `<img>`, `<audio>` or `<video>` that is marked `data-file`. */
export function mediaView(
  preview: BaseFilePreview,
  path: string,
  type: string,
  element: Html,
): Promise<View> {
  return fileView(
    path,
    type,
    html`<style>
      body { display: grid; place-items: center; box-sizing: border-box; height: 100vh; margin: 0; padding: 16px }
      [data-file] { max-width: calc(100vw - 32px); max-height: calc(100vh - 32px) }
      audio { width: 480px }
      [data-file]:not([src]), [data-file][src] ~ #loading, [hidden] { display: none }
    </style>
    ${element}
    <div id="loading" role="status">${note(preview, 'preview.loading')}</div>
    <div id="failure" role="alert" hidden>${note(preview, 'preview.unplayable')}</div>
    <script>
      document.querySelector('[data-file]').addEventListener('error', ({ target, message }) => {
        const failure = document.getElementById('failure')
        if (message) failure.textContent = message
        failure.hidden = false
        target.remove()
        document.getElementById('loading').remove()
      })
    </script>`,
  )
}

/** The media type that a table gives for a file's extension. */
export function typeOf(path: string, types: Record<string, string>): string {
  return types[extname(path).slice(1).toLowerCase()] ?? ''
}
