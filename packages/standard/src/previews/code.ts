import { type Html, html, unsafeHtml } from '@addons/file-preview'

// Colouring blocks the host, and some grammars take far longer than their input is long.
const MOST_COLOURED = 100_000
const LONG_LINE = /^.{2000}/m

/** The colours of code, from the theme. */
export const CODE_STYLE = html`<style>
  .hljs-comment, .hljs-quote, .hljs-meta { color: var(--muted) }
  .hljs-keyword, .hljs-name, .hljs-attr, .hljs-section, .hljs-selector-tag { color: var(--accent) }
  .hljs-string, .hljs-regexp, .hljs-addition { color: var(--success) }
  .hljs-number, .hljs-literal, .hljs-title, .hljs-type, .hljs-built_in { color: var(--warning) }
  .hljs-deletion { color: var(--danger) }
</style>`

/** Gives a function that marks up code in a language, which an extension may name. Other text is only escaped. */
export async function loadColourer(): Promise<(code: string, language: string) => Html> {
  const { default: highlighter } = await import('highlight.js/lib/common')
  return (code, language) =>
    code.length <= MOST_COLOURED && !LONG_LINE.test(code) && highlighter.getLanguage(language)
      ? unsafeHtml(highlighter.highlight(code, { language, ignoreIllegals: true }).value)
      : html`${code}`
}
