import { stem } from 'porter2'
import { termsOf } from './terms.js'

/** English articles, pronouns, auxiliaries, prepositions and conjunctions, and the ends of contractions. */
const FUNCTION_WORDS = new Set(
  `a an the this that these those some any each every all both either neither such other another
  i me my mine myself we us our ours you your yours he him his she her hers it its they them their
  what which who whom whose when where why how there here
  am is are was were be been being do does did have has had having
  can could may might must shall should will would
  about above after against at before below between by down during for from in into of off on onto
  out over through to under up upon with within without
  and but or nor so if because as than then while not no also just only too very more most please
  s t d m ll re ve`.split(/\s+/),
)

const JOINT = /_|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu
const IDENTIFIER = /[\p{L}\p{N}_]+/gu
const GRAM = 4

/** A word of a command or of a query. */
interface Word {
  /** Without its ending, if it is English. */
  stem: string
  /** Whether it says little, as "the" does. */
  minor: boolean
  /** As written, without case or accents. */
  text: string
}

/** A name with spaces between its words. */
export function partsOf(name: string): string {
  return name.replace(JOINT, ' ')
}

/** The words of a text. `dryRun` and `dry_run` each give `dry`, `run` and `dryrun`. */
export function wordsOf(text: string): Word[] {
  const spaced = text.replace(IDENTIFIER, (word) => {
    const parts = partsOf(word)
    return parts === word ? word : `${parts} ${word.replaceAll('_', '')}`
  })
  return termsOf(spaced).map((text) => ({
    text,
    stem: stem(text),
    minor: FUNCTION_WORDS.has(text),
  }))
}

/** A word's runs of four letters. They match inflections, compounds and typing slips in any language. */
export function gramsOf({ text, minor }: Word): string[] {
  if (minor || text.length < GRAM - 1) return []
  const padded = ` ${text} `
  return Array.from({ length: padded.length - GRAM + 1 }, (_, at) => padded.slice(at, at + GRAM))
}
