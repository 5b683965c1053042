import { readdirSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { own } from '@addons/core/internal'
import {
  checkOverrides,
  type LocaleFile,
  LocaleFolder,
  type LocaleProblem,
  layersFor,
  MAIN_DOMAIN,
  winners,
} from '@addons/core/internal/locale'
import type { Host } from '@addons/host'

/** Each part of the console has its own `<part>.<lang>.ini` here. */
const LOCALE = new URL('../locale/', import.meta.url)

let bundledFiles: LocaleFile[] | undefined

/** The main domain for a reader of `lang`, with the console's texts as its lowest layer. */
export function textsFor(host: Host, lang: string): Record<string, string> {
  const hosted = host.locale.entries({ lang })
  const english = lang === 'en' ? hosted : host.locale.entries({ lang: 'en' })
  const texts = new Map(Object.entries(hosted))
  for (const [key, file] of winners(layersFor([...bundled(), ...overrides(host)], lang))) {
    // Language comes before layer: a translation of ours beats the English of a layer above.
    const fallsBack = file.lang !== 'en' && own(hosted, key) === own(english, key)
    if (fallsBack || !texts.has(key)) texts.set(key, file.ini.entries.get(key) ?? '')
  }
  return Object.fromEntries(texts)
}

/** The tags of the languages that the console, the app, a pack or an override has a file for. */
export function languagesOf(host: Host): string[] {
  return [...new Set([...bundled().map(({ lang }) => lang), ...host.locale.languages()])].sort()
}

/** A locale file with every key of the console and the app, for a translator to start from. */
export function textsToTranslate(host: Host, lang: string): string {
  const texts = textsFor(host, lang)
  const oneLine = (text = ''): string => text.replaceAll('\n', '\\n')
  const entries = Object.entries(textsFor(host, 'en')).map(
    ([key, english]) => `# ${oneLine(english)}\n${key} = ${oneLine(texts[key])}\n`,
  )
  return ['[LOCALE]', ...entries].join('\n')
}

/** Misspelt keys and changed placeholders in what packs and overrides give for the console's texts. */
export function checkConsoleTexts(host: Host): LocaleProblem[] {
  return checkOverrides(overrides(host), bundled(), 'console.')
}

function bundled(): LocaleFile[] {
  if (bundledFiles) return bundledFiles
  const folder = new LocaleFolder(fileURLToPath(LOCALE))
  const parts = new Set(readdirSync(LOCALE).map((name) => name.replace(/\..*/, '')))
  bundledFiles = [...parts].flatMap((part) => folder.files(part))
  return bundledFiles
}

function overrides(host: Host): LocaleFile[] {
  const { base, addons, profile } = host.layers('locale')
  const packs = addons.map(({ dir }) => new LocaleFolder(dir, { isPack: true }))
  const [below, above] = [base, profile].map((dir) => (dir ? new LocaleFolder(dir) : undefined))
  return [below, ...packs, above].flatMap((folder) => folder?.files(MAIN_DOMAIN) ?? [])
}
