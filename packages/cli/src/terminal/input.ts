import { addAbortSignal } from 'node:stream'
import { AddonError } from '@addons/core'

const MOST_MIB = 64

/** All of standard input as text, less any BOM. */
export async function readInput(signal: AbortSignal): Promise<string> {
  const chunks: Buffer[] = []
  let size = 0
  try {
    for await (const chunk of addAbortSignal(signal, process.stdin)) {
      size += chunk.length
      if (size > MOST_MIB * 1024 * 1024) {
        throw new AddonError('E_TOO_LARGE', `Standard input is larger than ${MOST_MIB} MiB`, {
          hint: 'Give less, or give the path of a file.',
        })
      }
      chunks.push(chunk)
    }
  } finally {
    signal.throwIfAborted()
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks))
  } catch {
    throw new AddonError('E_FILE_UNREADABLE', 'Standard input is not UTF-8 text', {
      hint: 'Save it as UTF-8.',
    })
  }
}

/** Text less the one line ending that `echo` and editors add. */
export function withoutLastNewline(text: string): string {
  return text.replace(/\r?\n$/, '')
}
