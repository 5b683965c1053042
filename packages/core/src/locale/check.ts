import { ENGLISH, PLACEHOLDER } from '../i18n.js'
import { nearest } from '../suggest.js'
import { type LocaleFile, layersFor, winners } from './folder.js'
import { type LocaleProblem, problemAt } from './ini.js'

/** What is wrong in one domain's files, and where its other languages depart from its English. */
export function checkDomain(files: LocaleFile[]): LocaleProblem[] {
  const english = winners(layersFor(files, ENGLISH))
  // Of several files in one language, the first is the add-on's own; the rest only override it.
  const firstOfEach = files.filter(
    (file) => file === files.find((other) => other.lang === file.lang),
  )
  return [
    ...files.flatMap((file) => file.ini.problems),
    ...firstOfEach.flatMap((file) => missingKeys(file, files)),
    ...files.flatMap((file) => changedPlaceholders(file, english)),
  ]
}

/** Where `files` depart from `originals`, which hold every key that starts with `prefix`. */
export function checkOverrides(
  files: LocaleFile[],
  originals: LocaleFile[],
  prefix: string,
): LocaleProblem[] {
  const english = winners(layersFor(originals, ENGLISH))
  return files.flatMap((file) => [
    ...unknownKeys(file, english, prefix),
    ...changedPlaceholders(file, english),
  ])
}

function unknownKeys(
  { path, ini }: LocaleFile,
  english: Map<string, LocaleFile>,
  prefix: string,
): LocaleProblem[] {
  return [...ini.entries.keys()]
    .filter((key) => key.startsWith(prefix) && !english.has(key))
    .map((key) => {
      const match = nearest(key, english.keys())
      const why = `"${key}" is never shown${match ? `. Did you mean "${match}"?` : ''}`
      return problemAt({ file: path, line: ini.lines.get(key), key }, 'unknown-key', why)
    })
}

function missingKeys({ path, lang, ini }: LocaleFile, files: LocaleFile[]): LocaleProblem[] {
  // A region of English lists only what differs, and an unreadable file is one problem, not many.
  if (lang.split('-')[0] === ENGLISH || ini.problems[0]?.kind === 'unreadable') return []
  return [...winners(layersFor(files, lang))]
    .filter(([, source]) => source.lang === ENGLISH)
    .map(([key]) =>
      problemAt({ file: path, key }, 'missing-key', `"${key}" is missing, so English is shown`),
    )
}

function changedPlaceholders(file: LocaleFile, english: Map<string, LocaleFile>): LocaleProblem[] {
  if (file.lang === ENGLISH) return []
  return [...file.ini.entries].flatMap(([key, text]) => {
    const original = english.get(key)?.ini.entries.get(key)
    if (original === undefined || placeholders(original) === placeholders(text)) return []
    const why = `"${key}" has ${placeholders(text)}, where English has ${placeholders(original)}`
    return problemAt({ file: file.path, line: file.ini.lines.get(key), key }, 'placeholders', why)
  })
}

function placeholders(text: string): string {
  return [...new Set(text.match(PLACEHOLDER))].sort().join(' ') || 'no placeholder'
}
