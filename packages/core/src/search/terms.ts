const WORD = /[\p{L}\p{N}\p{M}]+/gu

/** Scripts that put no spaces between words, or that join particles to them. */
const UNSPACED =
  /([\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+)/u

/** Marks that people leave out when they type: accents, and the vowel points of Hebrew and Arabic. */
const OPTIONAL_MARKS = /[\u0300-\u036f]|[\u0591-\u05bd]|[\u064b-\u065f]|\u00ad/g

/** Letters that Unicode does not split into a plain letter and a mark. */
const PLAIN: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
}
const NOT_PLAIN = new RegExp(`[${Object.keys(PLAIN).join('')}]`, 'g')

// Stored indexes of documents hold these terms, so a change here needs them rebuilt.
/** The words of a text, without case or accents. Unspaced scripts give each character and each pair. */
export function termsOf(text: string): string[] {
  const folded = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(OPTIONAL_MARKS, '')
    .replace(NOT_PLAIN, (letter) => PLAIN[letter] as string)
    .normalize('NFC')
  const words = folded.match(WORD) ?? []
  if (!UNSPACED.test(folded)) return words
  return words.flatMap((word) =>
    word.split(UNSPACED).flatMap((run, place) => (place % 2 ? withPairs([...run]) : run || [])),
  )
}

function withPairs(characters: string[]): string[] {
  return [...characters, ...characters.slice(1).map((next, place) => characters[place] + next)]
}
