import { rm, writeFile } from 'node:fs/promises'
import { buffer } from 'node:stream/consumers'
import { AddonError, isAddonError, messageOf } from '@addons/core/internal'
import type { NetworkContext } from '../network.js'
import { unwritable } from '../storage/files.js'
import { withoutCredentials } from './credentials.js'
import { sender } from './proxy.js'
import { downloadFailed, request } from './request.js'
import { onStall } from './stall.js'

const MIB = 1024 ** 2

/** The most bytes that an archive may have. */
export const MOST_DOWNLOADED = 256 * MIB

/** What a transfer may be given. */
export interface TransferOptions {
  /** In bytes. By default, 256 MiB. */
  limit?: number
  /** Only `accept` and `user-agent` follow a redirect to another origin. */
  headers?: Record<string, string>
}

/** Saves what `url` serves as `file`. A failure leaves no file. */
export async function download(
  url: string,
  file: string,
  context: NetworkContext,
  options: TransferOptions = {},
): Promise<void> {
  try {
    await writeFile(file, transfer(url, context, options))
  } catch (error) {
    await rm(file, { force: true }).catch(() => {})
    throw unwritable(file, error)
  }
}

/** What `url` serves, in memory. */
export function fetchBytes(
  url: string,
  context: NetworkContext,
  options: TransferOptions & { limit: number },
): Promise<Buffer> {
  return buffer(transfer(url, context, options))
}

/** The refusal of a file of more than `limit` bytes. */
export function tooLarge(shown: string, limit: number): AddonError {
  const size = limit % MIB === 0 ? `${limit / MIB} MiB` : `${limit} bytes`
  return new AddonError('E_TOO_LARGE', `${shown} is larger than the limit of ${size}`, {
    hint: 'Check that it is the right file, or ask its publisher for a smaller one.',
  })
}

async function* transfer(
  url: string,
  { env, signal, stallMs, onProgress }: NetworkContext,
  { limit = MOST_DOWNLOADED, headers = {} }: TransferOptions,
): AsyncGenerator<Uint8Array> {
  const shown = withoutCredentials(url)
  const stop = new AbortController()
  const stall = onStall(shown, stallMs, (error) => stop.abort(error))
  try {
    const signals = signal ? [signal, stop.signal] : [stop.signal]
    const response = await request(url, shown, headers, sender(env, AbortSignal.any(signals)))
    const length = Number(response.headers.get('content-length'))
    if (length > limit) throw tooLarge(shown, limit)
    // The length of a compressed answer is not that of the bytes that are counted.
    const total = length > 0 && !response.headers.has('content-encoding') ? length : undefined
    let done = 0
    stall.refresh()
    for await (const chunk of response.body ?? []) {
      stall.refresh()
      done += chunk.length
      if (done > limit) throw tooLarge(shown, limit)
      onProgress?.(done, total)
      yield chunk
    }
  } catch (error) {
    if (signal?.aborted)
      throw new AddonError('E_CANCELLED', `The download of ${shown} was cancelled`)
    if (isAddonError(error)) throw error
    stop.signal.throwIfAborted()
    const cause = rootCause(error) as NodeJS.ErrnoException
    const reason = messageOf(cause) || cause.code || 'the connection failed'
    throw downloadFailed(shown, reason, 'Check the address and the connection, and try again.')
  } finally {
    clearTimeout(stall)
    stop.abort()
  }
}

/** Only the innermost error says what the network, or a proxy, answered. */
function rootCause(error: unknown): unknown {
  const { cause } = error as Error
  return cause ? rootCause(cause) : error
}
