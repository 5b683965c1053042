/** The language that every other falls back to. */
export const ENGLISH = 'en'

/** A `{name}` in a translation. */
export const PLACEHOLDER = /\{([\p{L}\p{N}_.-]+)\}/gu

/** One spelling for a language tag: `pt_br` and `PT-BR` give `pt-BR`, `zh_hans` gives `zh-Hans`. */
export function languageTag(lang: string): string {
  return lang
    .trim()
    .toLowerCase()
    .replaceAll('_', '-')
    .replace(/-(?:[a-z]{2}\b|[a-z](?=[a-z]{3}\b))/g, (start) => start.toUpperCase())
}

/** The tags that serve a reader of `lang`, the best last: `pt-BR` gives `pt`, `pt-BR`. */
export function languageChain(lang: string): string[] {
  const parts = (languageTag(lang) || ENGLISH).split('-')
  const chain = parts.map((_, index) => parts.slice(0, index + 1).join('-'))
  const [language, second] = parts
  if (language !== 'zh' || second?.startsWith('Han')) return chain
  // Chinese is asked for by region, but translated by script.
  if (second === undefined) return ['zh-Hans', 'zh']
  return chain.toSpliced(1, 0, ['TW', 'HK', 'MO'].includes(second) ? 'zh-Hant' : 'zh-Hans')
}
