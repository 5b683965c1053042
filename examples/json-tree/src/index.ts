import { readFile, stat } from 'node:fs/promises'
import { AddonError, BaseFilePreview, type Html, html, type View } from '@addons/file-preview'

const MOST_BYTES = 1024 * 1024
const MOST_DEPTH = 100

const STYLE = html`<style>
  .tree { font: 13px / 1.7 var(--mono); overflow-wrap: anywhere }
  .tree details > :not(summary) { margin-left: 20px }
  .tree summary { cursor: pointer }
  .key { color: var(--accent) }
  .count { color: var(--muted) }
</style>`

/** Shows `.json` files as a tree. It comes before the built-in text preview. */
export class JsonTree extends BaseFilePreview {
  override extensions = ['json']

  async createView(path: string): Promise<View> {
    // What is thrown here is shown in place of the preview, with a button to download the file.
    if ((await stat(path)).size > MOST_BYTES) {
      throw new AddonError('E_TOO_LARGE', 'The file is larger than 1 MiB', {
        hint: 'Download it, and open it in an editor.',
      })
    }
    // TextDecoder drops the byte order mark that some editors write.
    const value: unknown = JSON.parse(new TextDecoder().decode(await readFile(path)))
    return { html: html`${STYLE}<div class="tree">${branch(value, 0)}</div>` }
  }
}

function branch(value: unknown, depth: number, key?: string): Html {
  const label = key !== undefined && html`<span class="key">${key}</span>: `
  if (typeof value !== 'object' || value === null || depth === MOST_DEPTH) {
    return html`<div>${label}${JSON.stringify(value)}</div>`
  }
  const entries = Object.entries(value)
  const count = Array.isArray(value) ? `[${entries.length}]` : `{${entries.length}}`
  return html`<details ${depth < 2 && 'open'}>
    <summary>${label}<span class="count">${count}</span></summary>
    ${entries.map(([name, child]) => branch(child, depth + 1, name))}
  </details>`
}
