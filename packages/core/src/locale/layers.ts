import { ENGLISH, languageChain } from '../language.js'
import type { LocaleFile } from './folder.js'

/** Those of a domain's `files` that a reader of `lang` gets, weakest first: English, then theirs. */
export function layersFor(files: LocaleFile[], lang: string): LocaleFile[] {
  const tags = [...new Set([ENGLISH, ...languageChain(lang)])]
  return tags.flatMap((tag) => files.filter((file) => file.lang === tag))
}

/** For each key, the last of `layers` that has it. */
export function winners(layers: LocaleFile[]): Map<string, LocaleFile> {
  const byKey = new Map<string, LocaleFile>()
  for (const file of layers) {
    for (const key of file.ini.entries.keys()) byKey.set(key, file)
  }
  return byKey
}
