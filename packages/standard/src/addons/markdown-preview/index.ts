import { type Html, html, unsafeHtml } from '@addons/file-preview'
import MarkdownIt from 'markdown-it'
import { CODE_STYLE, loadColourer } from '../../previews/code.js'
import { type Excerpt, TextFormatPreview } from '../../previews/text-format.js'

const STYLE = html`<style>
  article { max-width: 760px; margin: 0 auto; line-height: 1.6; overflow-wrap: anywhere }
  article :is(h1, h2, h3, h4) { margin: 1.2em 0 .4em }
  article :is(p, pre, ul, ol, table, blockquote) { margin: .7em 0 }
  article > :first-child { margin-top: 0 }
  a:not([href]) { color: inherit }
  article pre { padding: 12px; border-radius: var(--radius); background: var(--raised) }
  blockquote { padding-left: 14px; border-left: 3px solid var(--border); color: var(--muted) }
  table { border-collapse: collapse }
  th, td { padding: 4px 10px; border: 1px solid var(--border) }
  .picture { padding: 0 6px; border: 1px dashed var(--control-border); border-radius: 4px; color: var(--muted) }
</style>`
const FRONT_MATTER = /^---\n(?=[\w-]+:)([\s\S]*?\n)---\n/

/** Shows Markdown as a page. Its HTML stays text, and a picture is shown by its description. */
export class MarkdownPreview extends TextFormatPreview {
  override extensions = ['md', 'markdown']

  protected async draw({ text }: Excerpt): Promise<Html> {
    const colour = await loadColourer()
    const markdown = new MarkdownIt({ highlight: (code, name) => String(colour(code, name)) })
    markdown.renderer.rules.image = (tokens, at) =>
      String(
        html`<span class="picture">${tokens[at]?.content || tokens[at]?.attrGet('src')}</span>`,
      )
    markdown.renderer.rules.link_open = (tokens, at) => {
      const address = tokens[at]?.attrGet('href') ?? ''
      return /^(https?|mailto):/i.test(address) ? String(html`<a href="${address}">`) : '<a>'
    }
    const page = markdown.render(text.replace(FRONT_MATTER, '```yaml\n$1```\n'))
    return html`${CODE_STYLE}${STYLE}<article>${unsafeHtml(page)}</article>`
  }
}
