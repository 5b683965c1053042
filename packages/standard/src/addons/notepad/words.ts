/** What the notepad says. It has no folder to keep locale files in. */
export const WORDS = {
  title: { en_US: 'Notepad', pl_PL: 'Notatnik' },
  add: { en_US: 'New notepad', pl_PL: 'Nowy notatnik' },
  quick: { en_US: 'Quick note', pl_PL: 'Szybka notatka' },
  placeholder: {
    en_US: 'Write here. It is saved as you type.',
    pl_PL: 'Pisz tutaj. Tekst zapisuje się na bieżąco.',
  },
  saved: { en_US: 'Saved', pl_PL: 'Zapisano' },
  failed: { en_US: 'Not saved yet:', pl_PL: 'Jeszcze nie zapisano:' },
  kept: {
    en_US: 'This note was also changed elsewhere. That version is kept in',
    pl_PL: 'Tę notatkę zmieniono także gdzie indziej. Tamta wersja jest w pliku',
  },
}
