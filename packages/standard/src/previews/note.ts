import { resolveText } from '@addons/core'
import { type BaseFilePreview, type Html, html } from '@addons/file-preview'

const NOTES = {
  cut: {
    en_US: 'Only the first MiB was read. Download the file to see the rest.',
    pl_PL: 'Wczytano tylko pierwszy MiB. Pobierz plik, aby zobaczyć resztę.',
  },
  guessed: {
    en_US:
      "The file is not Unicode, and was read as Western text. If that is wrong, set the preview's encoding.",
    pl_PL:
      'Plik nie jest w Unicode i został odczytany jako tekst zachodnioeuropejski. Jeśli to błąd, ustaw kodowanie podglądu.',
  },
  empty: { en_US: 'The file is empty.', pl_PL: 'Plik jest pusty.' },
  table: {
    en_US: 'At most 1,000 rows and 100 columns are shown.',
    pl_PL: 'Widać najwyżej 1000 wierszy i 100 kolumn.',
  },
  loading: { en_US: 'Loading…', pl_PL: 'Wczytywanie…' },
  unplayable: {
    en_US: 'The file is damaged, or this browser cannot show its format. Download it instead.',
    pl_PL: 'Plik jest uszkodzony albo przeglądarka nie obsługuje jego formatu. Możesz go pobrać.',
  },
}

/** A line about the preview itself, in the user's language. */
export function note(preview: BaseFilePreview, name: keyof typeof NOTES): Html {
  return html`<p class="muted">${resolveText(NOTES[name], preview.host.settings.get('lang'))}</p>`
}
