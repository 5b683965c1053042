import type { CommandInfo } from '../command.js'
import { isRecord } from '../data.js'
import { once } from '../once.js'
import { matchWeight, scoreTerm } from './bm25.js'
import { gramsOf, partsOf, wordsOf } from './words.js'

/** What a function word counts for. It can still tell `turn_on` from `turn_off`. */
const MINOR = 0.1
/** Whoever writes `dry_run` means that very name, and not just its words. */
const IDENTIFIER = 3
/** A word has about five grams, so together they count for about as much as the word. */
const GRAMS = 0.2
/** The gain for a query that has every word of a command's name. */
const WHOLE_NAME = 0.5
const LONGEST_SUMMARY = 300
const LONGEST_FIELD = 2000

/** A text of every command, and what a match in it counts for. */
type Field = [weight: number, textOf: (command: CommandInfo) => string]

const NAME: Field = [2, ({ name }) => name]
const SUMMARY: Field = [1, ({ description }) => description.slice(0, LONGEST_SUMMARY)]
const DETAILS: Field = [0.3, ({ description }) => description.slice(LONGEST_SUMMARY)]
const ADDON: Field = [0.5, ({ addon }) => addon]
const PARAMETERS: Field = [1, (command) => Object.keys(parametersOf(command)).join(' ')]
const PARAMETER_HELP: Field = [
  0.1,
  (command) => Object.values(parametersOf(command)).map(helpOf).join(' '),
]

/** Scores commands by the words, and the parts of words, that they share with a query. */
export class Keywords {
  readonly commands: readonly CommandInfo[]
  readonly #stems: Postings
  readonly #grams: Postings
  readonly #names: string[][]

  constructor(commands: readonly CommandInfo[]) {
    this.commands = [...commands]
    this.#names = commands.map(({ name }) => stemsOf(partsOf(name)))
    const fields = [NAME, SUMMARY, DETAILS, ADDON, PARAMETERS, PARAMETER_HELP]
    this.#stems = postingsOf(commands, fields, stemsOf)
    this.#grams = postingsOf(commands, [NAME, SUMMARY], (text) => wordsOf(text).flatMap(gramsOf))
  }

  /** Whether it indexes the same texts. A command that a listener rewords is a new object in each request. */
  covers(commands: readonly CommandInfo[]): boolean {
    const same = (own: CommandInfo, other?: CommandInfo): boolean =>
      own.parameters === other?.parameters &&
      own.name === other.name &&
      own.description === other.description
    return (
      commands.length === this.commands.length &&
      this.commands.every((own, place) => same(own, commands[place]))
    )
  }

  /** One score for each command, which is 0 if it shares nothing. */
  score(query: string): Float64Array {
    const scores = new Float64Array(this.commands.length)
    const add = (counts: Map<number, number> | undefined, weight: number): void => {
      if (counts) scoreTerm(scores, counts, weight)
    }
    const words = wordsOf(query)
    const parts = new Set(stemsOf(partsOf(query)))
    const stems = new Map(
      words.map(({ stem, minor }) => [stem, minor ? MINOR : parts.has(stem) ? 1 : IDENTIFIER]),
    )
    for (const [stem, weight] of stems) add(this.#stems.get(stem), weight)
    for (const gram of new Set(words.flatMap(gramsOf))) add(this.#grams.get(gram), GRAMS)
    // "delete issue" means `delete_issue` sooner than `delete_issue_comment`, which has both words too.
    return scores.map((score, place) => {
      const name = this.#names[place] as string[]
      const said = name.filter((stem) => stems.has(stem)).length / (name.length || 1)
      return score * (1 + WHOLE_NAME * said ** 2)
    })
  }
}

/** For each term, how often each command has it, by the command's place in the list. */
type Postings = Map<string, Map<number, number>>

/** As in BM25F, a match counts by the weight of its field, and for less in a longer field. */
function postingsOf(
  commands: readonly CommandInfo[],
  fields: Field[],
  split: (text: string) => string[],
): Postings {
  const postings: Postings = new Map()
  // Commands repeat the same few words, and splitting and stemming those is most of the work.
  const known = new Map<string, string[]>()
  const termsIn = (text: string): string[] =>
    text.split(/\s+/).flatMap((word) => once(known, word, () => split(word)))
  for (const [weight, textOf] of fields) {
    const texts = commands.map((command) => termsIn(textOf(command).slice(0, LONGEST_FIELD)))
    const filled = texts.filter((terms) => terms.length > 0)
    const average = filled.reduce((sum, terms) => sum + terms.length, 0) / filled.length
    for (const [place, terms] of texts.entries()) {
      const share = weight * matchWeight(terms.length, average)
      for (const term of terms) {
        const counts = once(postings, term, () => new Map())
        counts.set(place, (counts.get(place) ?? 0) + share)
      }
    }
  }
  return postings
}

function stemsOf(text: string): string[] {
  return wordsOf(text).map(({ stem }) => stem)
}

function parametersOf({ parameters: { properties } }: CommandInfo): Record<string, unknown> {
  return isRecord(properties) ? properties : {}
}

function helpOf(schema: unknown): string {
  if (!isRecord(schema)) return ''
  return [schema.description, schema.enum]
    .flat()
    .filter((text) => typeof text === 'string')
    .join(' ')
}
