import {
  AddonError,
  type AppSettings,
  type Ctx,
  type ErrorCode,
  type Fix,
  isAddonError,
  type Kind,
  type Link,
  messageOf,
  type Notice,
  type OptionSpec,
  readFixes,
  type StopReason,
} from '@addons/core/internal'
import type { Bundle } from '../loading/bundle.js'
import type { LoadRequest } from '../loading/loader.js'

const MOST_CAUSES = 5

/** All that an add-on's link reads without waiting. */
export interface Snapshot {
  app: AppSettings
  options: readonly OptionSpec[]
  values: Map<string, unknown>
  /** By key in lower case. */
  texts: Map<string, string>
  enabled: Set<string>
}

/** What a process needs to run an add-on. */
export interface Opening extends Pick<Link, 'manifest' | 'paths'> {
  addonType: string
  kindModule: Kind['module']
  request: Omit<LoadRequest, 'onFault'>
  bundle: Bundle
  dataDir: string
}

/** One use of a handler. */
export interface Invocation {
  /** What the child names it by, in all that it sends on its behalf. */
  key: number
  handler: string
  args: unknown
  call?: { id: number; inline: boolean; ctx: Ctx }
  /** Whether the handler answers by changing `args`, or the `ctx` in them. */
  changesArgs: boolean
}

/** How a handler ended. Of a ctx, only the fields that it changed are here. */
export interface Outcome {
  result?: unknown
  ctx?: Partial<Ctx>
  args?: unknown
}

/** What the host asks. */
export type HostQuestion =
  | ({ type: 'open' } & Opening)
  | ({ type: 'invoke' } & Invocation)
  | { type: 'stop'; reason: StopReason }

/** What the child asks. `key` is that of the invocation which it is in. */
export type ChildQuestion =
  | { type: 'request'; key?: number; service: string; args: unknown }
  | { type: 'item'; key: number; item: unknown }
  | { type: 'compile'; file: string }

/** What the child tells without waiting. After `stream`, it sends the result as items. */
export type News =
  | { type: 'notice'; key?: number; notice: Notice }
  | { type: 'progress'; key: number; done: unknown; total?: unknown; message?: unknown }
  | { type: 'stream'; key: number; ctx?: Partial<Ctx> }
  | { type: 'fault'; error: Thrown }

/** Anything that was thrown, as text. */
export interface Thrown {
  isAddonError: boolean
  message: string
  name?: string
  code?: string
  hint?: string
  fixes?: Fix[]
  stack?: string
  cause?: Thrown
}

/** Makes an error ready to cross. */
export function packError(thrown: unknown, depth = MOST_CAUSES): Thrown {
  const { name, code, hint, fixes, stack, cause } = Object(thrown)
  return {
    isAddonError: isAddonError(thrown),
    message: messageOf(thrown),
    name: textOf(name),
    code: textOf(code),
    hint: textOf(hint),
    fixes: readFixes(fixes),
    stack: textOf(stack),
    cause: cause === undefined || depth === 0 ? undefined : packError(cause, depth - 1),
  }
}

/** Makes an error of whatever arrived in the place of one. */
export function unpackError(data: unknown, depth = MOST_CAUSES): Error {
  const sent: Partial<Record<keyof Thrown, unknown>> = Object(data)
  const message = textOf(sent.message) ?? 'an unknown error'
  const code = textOf(sent.code)
  const cause = sent.cause && depth > 0 ? unpackError(sent.cause, depth - 1) : undefined
  const advice = { hint: textOf(sent.hint), fixes: readFixes(sent.fixes), cause }
  const error =
    sent.isAddonError && code && /^E_\w+$/.test(code)
      ? new AddonError(code as ErrorCode, message, advice)
      : Object.assign(new Error(message, cause && { cause }), code && { code })
  return Object.assign(error, { name: textOf(sent.name) ?? 'Error', stack: textOf(sent.stack) })
}

/** The value, if it is a string. */
export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined
}
