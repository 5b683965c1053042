import { own } from './data.js'

/** Dify's text in several languages. Keys may be spelt `zh_Hans`, `ja_Jp`, `pt-BR` or `pl`. */
export interface I18nObject {
  /** The English text, which every other language falls back to. */
  en_US: string
  [language: string]: string | undefined
}

/** Plain text, or text in several languages. */
export type Text = string | I18nObject

/** Translations, by language and then key. */
export type Texts = Record<string, Record<string, string>>

/** Fills `{name}` placeholders in one pass, so values stay text. One with no value is left. */
export function fill(text: string, params?: Readonly<Record<string, unknown>>): string {
  if (params === undefined) return text
  return text.replace(PLACEHOLDER, (placeholder, name: string) => {
    const value = own(params, name)
    return value === undefined ? placeholder : String(value)
  })
}

/** The text for a reader of `lang`: in that language, else another region's of it, else English. */
export function resolveText(text: Text, lang: string): string {
  if (typeof text === 'string') return text
  const translations = new Map<string, string>()
  for (const [key, value] of Object.entries(text)) {
    if (value) translations.set(languageTag(key), value)
  }
  const chain = languageChain(lang)
  const language = languageTag(lang).split('-')[0]
  const tag =
    chain.findLast((tag) => translations.has(tag)) ??
    ['en-US', ...translations.keys()].find((tag) => tag.startsWith(`${language}-`))
  return translations.get(tag ?? '') ?? text.en_US
}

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
