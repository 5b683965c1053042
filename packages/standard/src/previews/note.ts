import { type BaseFilePreview, type Html, html } from '@addons/file-preview'

/** A line about the preview itself, in the user's language. */
export function note(preview: BaseFilePreview, key: string): Html {
  return html`<p class="muted">${preview.trans(key)}</p>`
}
