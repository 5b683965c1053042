// Node's own IPC buffers a message of any size, and throws in the parent if it cannot decode one.
import type { Readable } from 'node:stream'
import { deserialize, serialize } from 'node:v8'

/** The descriptor on which a sandboxed process talks to its host. */
export const CHANNEL_FD = 3

/** The largest message that a sandboxed process may send. */
export const MOST_MIB = 128
export const MOST_BYTES = MOST_MIB * 2 ** 20

const HEADER_BYTES = 4

/** A message as it crosses: the length of its bytes, then those. */
export function frame(message: unknown): Buffer {
  const body = serialize(message)
  const header = Buffer.alloc(HEADER_BYTES)
  header.writeUInt32BE(body.length)
  return Buffer.concat([header, body])
}

/** Hands over each message. At one that cannot be decoded, or is over `mostBytes`, it reads no more. */
export function readFrames(
  stream: Readable,
  mostBytes: number,
  receive: (message: unknown) => void,
  refuse: () => void,
): void {
  let chunks: Buffer[] = []
  let size = 0
  let needed = HEADER_BYTES
  stream.on('data', (chunk: Buffer) => {
    chunks.push(chunk)
    size += chunk.length
    while (size >= needed) {
      const bytes = chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks)
      needed = HEADER_BYTES + bytes.readUInt32BE()
      chunks = [bytes]
      let message: unknown
      try {
        if (needed > mostBytes) throw new RangeError()
        if (size < needed) return
        message = deserialize(bytes.subarray(HEADER_BYTES, needed))
      } catch {
        stream.destroy()
        return refuse()
      }
      size -= needed
      chunks = size > 0 ? [bytes.subarray(needed)] : []
      needed = HEADER_BYTES
      receive(message)
    }
  })
}
