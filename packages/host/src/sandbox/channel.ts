// Node's own IPC buffers a message of any size, and throws in the parent if it cannot decode one.
import { PassThrough, type Readable } from 'node:stream'
import { deserialize, serialize } from 'node:v8'

/** The descriptor on which a process under bubblewrap talks to its host. */
export const CHANNEL_FD = 3

/** The largest message that a sandboxed process may send. */
export const MOST_MIB = 128
export const MOST_BYTES = MOST_MIB * 2 ** 20

const HEADER_BYTES = 4
/** No UTF-8 text has this byte, so it tells a frame from what is printed. */
const MARK = 0xff

/**
 * A sandboxed process's end of its channel. Deno uses standard input and output, the only streams
 * that every system hands on. Under bubblewrap a declared program could write into a frame there.
 */
export function openChannel(): { input: Readable; write(frame: Buffer): void } {
  if (process.versions.deno) {
    const write = (bytes: Buffer): unknown =>
      process.stdout.write(Buffer.concat([Buffer.of(MARK), bytes]))
    return { input: process.stdin, write }
  }
  // An `import` would evaluate the lazy exports of `node:net`.
  const socket = new (process.getBuiltinModule('node:net').Socket)({ fd: CHANNEL_FD })
  return { input: socket, write: (bytes) => socket.write(bytes) }
}

/** Parts a process's standard output into its frames and what it printed between them. */
export function splitOutput(stdout: Readable): { output: Readable; printed: Readable } {
  const [output, printed] = [new PassThrough(), new PassThrough()]
  let header: number[] | undefined
  let left = 0
  stdout.on('data', (chunk: Buffer) => {
    for (let at = 0, end = 0; at < chunk.length; at = end) {
      if (header) {
        end = at + 1
        if (header.push(chunk[at] as number) < HEADER_BYTES) continue
        left = Buffer.from(header).readUInt32BE()
        output.push(Buffer.from(header))
        header = undefined
      } else if (left > 0) {
        end = Math.min(chunk.length, at + left)
        left -= end - at
        output.push(chunk.subarray(at, end))
      } else {
        const mark = chunk.indexOf(MARK, at)
        printed.push(chunk.subarray(at, mark < 0 ? undefined : mark))
        if (mark < 0) return
        header = []
        end = mark + 1
      }
    }
  })
  stdout.once('close', () => {
    output.end()
    printed.end()
  })
  return { output, printed }
}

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
