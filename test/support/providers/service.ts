// What the stand-ins of all providers are made of.
import { createHash, randomBytes } from 'node:crypto'
import type { IncomingHttpHeaders } from 'node:http'

// biome-ignore lint/suspicious/noExplicitAny: a stand-in looks into any part of a body
export type Json = any

/** What the model answers to one request that the service accepts. */
export interface Reply {
  text?: string
  /** A call with no `id` gets one in the service's own style. */
  calls?: { name: string; arguments?: object; id?: string }[]
  /** `pause` is Anthropic's `pause_turn`, and `error` is a failure after the stream has begun. */
  finish?: 'length' | 'pause' | 'error'
  /** Refuses the request for this reason, in the service's own shape. */
  refuse?: string
}

/** One request for an answer. `tokens` is its size. */
export interface Asked {
  body: Json
  headers: IncomingHttpHeaders
  tokens: number
}

/** One API of a service. */
export interface Endpoint {
  /** Throws a `Refusal` where the real service refuses. */
  check(asked: Asked): void
  /** The events of the answer. Text is sent as it is. */
  stream(reply: Reply, asked: Asked): Iterable<object | string>
  tooLong(tokens: number, window: number): Refusal
}

/** One provider's service. */
export interface Service {
  /** The path of its base URL. */
  base: string
  model: string
  endpoints: Record<string, Endpoint>
  /** The key that the request carries, if it carries one where the service looks. */
  key?(headers: IncomingHttpHeaders): unknown
  models(abilities: { window: number; vision: boolean }): object
  /** The body of a refusal. */
  error(refusal: Refusal): object
  noImages(): Refusal
}

/** An HTTP error. `fields` go beside the message, in the services that have them. */
export class Refusal extends Error {
  readonly status: number
  readonly fields: { param?: string; code?: string; upstream?: false }

  constructor(
    message: string,
    { status = 400, ...fields }: Refusal['fields'] & { status?: number } = {},
  ) {
    super(message)
    this.status = status
    this.fields = fields
  }
}

/** Throws a `Refusal`. */
export function refuse(...args: ConstructorParameters<typeof Refusal>): never {
  throw new Refusal(...args)
}

/** Stands for a signature or for encrypted text: it differs whenever one of its facts does. */
export const seal = (...facts: unknown[]) =>
  createHash('sha256').update(JSON.stringify(facts, sortKeys)).digest('base64')

const sortKeys = (_key: string, value: Json) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
    : value

/** A new id of `length` characters after its prefix. */
export const newId = (prefix: string, length = 24) =>
  prefix + randomBytes(length).toString('hex').slice(0, length)

/** Text in the two pieces in which it is streamed. */
export const halves = (text = '') =>
  [text.slice(0, text.length >> 1), text.slice(text.length >> 1)].filter(Boolean)

/** The first key of an object that is not among the `known` words. */
export const unknownKey = (object: object, known: string) =>
  Object.keys(object).find((key) => !known.split(/\s+/).includes(key))

/** What every model thinks before it answers. */
export const THOUGHT = 'Let me think about that.'
