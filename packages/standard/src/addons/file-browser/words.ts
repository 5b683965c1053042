import { resolveText } from '@addons/core'

/** What Files says. It has no folder to keep locale files in. */
export const WORDS = {
  title: { en_US: 'Files', pl_PL: 'Pliki' },
  path: { en_US: 'Current folder', pl_PL: 'Bieżący folder' },
  filter: { en_US: 'Filter by name', pl_PL: 'Filtruj według nazwy' },
  refresh: { en_US: 'Refresh', pl_PL: 'Odśwież' },
  folder: { en_US: 'Folder', pl_PL: 'Folder' },
  empty: { en_US: 'This folder is empty.', pl_PL: 'Ten folder jest pusty.' },
  noMatch: { en_US: 'No name matches.', pl_PL: 'Żadna nazwa nie pasuje.' },
  choose: {
    en_US: 'Put files in the folder below, or choose another under Settings, Files, Folder.',
    pl_PL: 'Umieść pliki w poniższym folderze albo wybierz inny: Ustawienia, Files, Folder.',
  },
  many: {
    en_US: "Only 100,000 of this folder's entries are shown.",
    pl_PL: 'Widać tylko 100 000 pozycji z tego folderu.',
  },
}

/** All of it in one language. */
export function wordsIn(lang: string): Record<string, string> {
  return Object.fromEntries(
    Object.entries(WORDS).map(([name, text]) => [name, resolveText(text, lang)]),
  )
}
