/** Dify's text in several languages. Keys may be spelt `zh_Hans`, `ja_Jp`, `pt-BR` or `pl`. */
export interface I18nObject {
  en_US: string
  [language: string]: string | undefined
}

/** Plain text, or text in several languages. */
export type Text = string | I18nObject
