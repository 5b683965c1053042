import { type Html, html } from '@addons/file-preview'

/** A line about the preview itself, which the frame fills in the user's language. */
export function note(name: string): Html {
  return html`<p class="card muted" data-trans="console.files.note.${name}"></p>`
}
