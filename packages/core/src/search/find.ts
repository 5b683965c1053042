import type { CommandInfo } from '../command.js'
import { AddonError, messageOf } from '../errors.js'
import type { Kernel } from '../kernel/kernel.js'
import { cancelled } from '../kernel/running-call.js'
import { Keywords } from './keywords.js'
import { Meanings } from './meanings.js'

/** A longer query is searched by its start. */
const LONGEST_QUERY = 2000
/** A turn and its subagents search different lists. */
const MOST_INDEXES = 4
/** More than half, so that a query in another language is not decided by letters that it shares by chance. */
const MEANING = 0.6

/** How commands are searched. */
export interface FindOptions {
  /** The most commands to give. By default, 10. */
  limit?: number
  /** Cancels the requests to the embedding model. */
  signal?: AbortSignal
}

const indexes = new WeakMap<Kernel, Keywords[]>()
const meanings = new WeakMap<Kernel, Meanings>()

/** Those of `commands` that best match a query, best first. It starts no add-on but the embedding model's. */
export async function findCommands(
  kernel: Kernel,
  commands: readonly CommandInfo[],
  query: string,
  { limit = 10, signal }: FindOptions = {},
): Promise<CommandInfo[]> {
  if (typeof query !== 'string' || query.trim() === '') {
    throw new AddonError('E_USAGE', 'The query is empty', { hint: 'Give the words to look for.' })
  }
  if (!Number.isInteger(limit) || limit < 1) {
    throw new AddonError('E_USAGE', 'limit must be a whole number, 1 or more', {
      hint: 'It is the most commands to give.',
    })
  }
  if (commands.length === 0) return []
  const text = query.trim().slice(0, LONGEST_QUERY)
  const known = indexes.get(kernel) ?? []
  const index = known.find((index) => index.covers(commands)) ?? new Keywords(commands)
  indexes.set(kernel, [...new Set([index, ...known])].slice(0, MOST_INDEXES))
  const byWords = index.score(text)
  const byMeaning = await scoreMeaning(kernel, index.commands, text, signal)
  const scores = byMeaning ? fuse(byWords, byMeaning) : byWords
  return commands
    .map((info, place) => ({
      info,
      score: info.name === text ? Number.MAX_VALUE : (scores[place] as number),
    }))
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score)
    .slice(0, limit)
    .map(({ info }) => info)
}

async function scoreMeaning(
  kernel: Kernel,
  commands: readonly CommandInfo[],
  query: string,
  signal: AbortSignal | undefined,
): Promise<Float64Array | undefined> {
  const model = kernel.app.embedding_model?.trim()
  if (!model) return undefined
  const known = meanings.get(kernel)
  const current = known?.model === model ? known : new Meanings(kernel, model)
  meanings.set(kernel, current)
  try {
    return await current.score(commands, query, signal)
  } catch (error) {
    if (signal?.aborted) throw cancelled('The search')
    const message = `Commands were searched by words alone, because ${model} failed: ${messageOf(error)}`
    kernel.reporter.log('warn', message)
    return undefined
  }
}

/** The two kinds of score have different ranges, so each is first stretched to run from 0 to 1. */
function fuse(byWords: Float64Array, byMeaning: Float64Array): Float64Array {
  const most = byWords.reduce((one, other) => Math.max(one, other)) || 1
  const nearest = byMeaning.reduce((one, other) => Math.max(one, other))
  const range = nearest - byMeaning.reduce((one, other) => Math.min(one, other)) || 1
  return byWords.map((words, place) => {
    const meaning = 1 - (nearest - (byMeaning[place] as number)) / range
    return MEANING * (meaning || 0) + ((1 - MEANING) * words) / most
  })
}
