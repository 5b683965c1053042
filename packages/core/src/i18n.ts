import { own } from './data.js'
import { languageChain, languageTag, PLACEHOLDER } from './language.js'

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
