import { createHash } from 'node:crypto'
import type { CommandInfo } from '../command.js'
import type { Kernel } from '../kernel/kernel.js'
import { once } from '../once.js'
import { Queues } from '../queues.js'
import { untilAborted } from '../until-aborted.js'
import { BATCH, embed } from './embed.js'

const KEY = 'command-vectors'
/** The smallest embedding models read 256 tokens. */
const LONGEST_TEXT = 600
/** A search by words is better than a long wait. */
const QUERY_MS = 15_000

/** Scores commands by how near their vectors are to a query's. Each command is embedded once. */
export class Meanings {
  readonly model: string
  readonly #kernel: Kernel
  readonly #digests = new WeakMap<CommandInfo, string>()
  readonly #queues = new Queues()
  /** Of length 1, by the digest of the model and the text. */
  #vectors: Map<string, Float32Array> | undefined

  constructor(kernel: Kernel, model: string) {
    this.#kernel = kernel
    this.model = model
  }

  /** The cosine of each command's angle to the query. */
  async score(
    commands: readonly CommandInfo[],
    query: string,
    signal?: AbortSignal,
  ): Promise<Float64Array> {
    const options = { signal, timeoutMs: QUERY_MS }
    const [answer = []] = await embed(this.#kernel, this.model, [startOf(query)], options)
    const wanted = unit(answer)
    // Searches that come together must not each embed the same commands.
    const vectors = await untilAborted(signal, () =>
      this.#queues.run(KEY, () => this.#vectorsOf(commands, wanted.length, signal)),
    )
    return Float64Array.from(vectors, (vector) => dot(vector, wanted))
  }

  async #vectorsOf(
    commands: readonly CommandInfo[],
    width: number,
    signal?: AbortSignal,
  ): Promise<Float32Array[]> {
    this.#vectors ??= await this.#load()
    const vectors = this.#vectors
    // A local server may put another model behind the same name.
    const missing = commands.filter((info) => vectors.get(this.#digest(info))?.length !== width)
    let done = 0
    try {
      for (; done < missing.length; done += BATCH) {
        const batch = missing.slice(done, done + BATCH)
        const answer = await embed(this.#kernel, this.model, batch.map(textOf), { signal })
        for (const [place, info] of batch.entries()) {
          vectors.set(this.#digest(info), unit(answer[place] as number[]))
        }
      }
    } finally {
      if (done > 0) await this.#save(vectors, commands)
    }
    return commands.map((info) => vectors.get(this.#digest(info)) as Float32Array)
  }

  #digest(info: CommandInfo): string {
    return once(this.#digests, info, () =>
      createHash('sha256')
        .update(`${this.model}\n${textOf(info)}`)
        .digest('base64url'),
    )
  }

  async #load(): Promise<Map<string, Float32Array>> {
    try {
      const stored = JSON.parse(new TextDecoder().decode(await this.#kernel.cache?.getBlob(KEY)))
      return new Map(
        Object.entries<string>(stored).map(([digest, text]) => [
          digest,
          new Float32Array(new Uint8Array(Buffer.from(text, 'base64')).buffer),
        ]),
      )
    } catch {
      // It is absent or damaged, and is made again.
      return new Map()
    }
  }

  /** Drops the vectors of commands that are gone, so that the cache does not grow without end. */
  async #save(vectors: Map<string, Float32Array>, searched: readonly CommandInfo[]): Promise<void> {
    const { cache, commands, reporter } = this.#kernel
    const inUse = [...searched, ...commands.list().map(({ info }) => info)]
    const kept = new Set(inUse.map((info) => this.#digest(info)))
    const stored: Record<string, string> = {}
    for (const [digest, { buffer }] of vectors) {
      if (kept.has(digest)) stored[digest] = Buffer.from(buffer).toString('base64')
      else vectors.delete(digest)
    }
    await cache?.putBlob(KEY, Buffer.from(JSON.stringify(stored))).catch((error) => {
      reporter.log('warn', `The vectors of the commands were not stored: ${error}`)
    })
  }
}

function textOf({ name, description }: CommandInfo): string {
  return startOf(`${name.replace(/[_-]+/g, ' ')}: ${description}`)
}

function startOf(text: string): string {
  return text.slice(0, LONGEST_TEXT).toWellFormed()
}

function unit(numbers: number[]): Float32Array {
  const vector = Float32Array.from(numbers)
  const length = Math.sqrt(dot(vector, vector)) || 1
  return vector.map((value) => value / length)
}

function dot(one: Float32Array, other: Float32Array): number {
  let sum = 0
  for (let at = 0; at < one.length; at++) sum += (one[at] as number) * (other[at] as number)
  return sum
}
