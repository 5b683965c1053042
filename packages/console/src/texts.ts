import { readdirSync, readFileSync } from 'node:fs'
import { parseIni } from '@addons/core/locale'
import type { Host } from '@addons/host'

/** Each part of the console has its own `<part>.<lang>.ini` here. */
const LOCALE = new URL('../locale/', import.meta.url)

/** The console's texts in the user's language, under those of locale packs and overrides. */
export function textsFor(host: Host, lang: string): Record<string, string> {
  const english = host.locale.entries({ lang: 'en' })
  const translated = Object.entries(host.locale.entries({ lang })).filter(
    ([key, text]) => text !== english[key],
  )
  const [language = ''] = lang.toLowerCase().split(/[-_]/)
  return {
    ...own('en'),
    ...english,
    ...(language !== 'en' && own(language)),
    ...Object.fromEntries(translated),
  }
}

function own(lang: string): Record<string, string> {
  const files = readdirSync(LOCALE).filter((name) => name.endsWith(`.${lang}.ini`))
  return Object.fromEntries(
    files.flatMap((name) => [...parseIni(readFileSync(new URL(name, LOCALE), 'utf8')).entries]),
  )
}
