import { createReadStream } from 'node:fs'
import { join } from 'node:path'
import { createGunzip } from 'node:zlib'
import { Parser, type ReadEntry } from 'tar'
import { MOST_BYTES } from './limits.js'
import {
  chooseMembers,
  type Member,
  memberPath,
  settleLinks,
  tooMuch,
  unpackingFailed,
  writeMember,
} from './members.js'
import { findRoot } from './roots.js'

// A tarball has no index, so even what is skipped must be inflated, and that too needs an end.
const MOST_INFLATED = 2 * MOST_BYTES
const FILE_TYPES = ['File', 'OldFile', 'ContiguousFile']

interface TarMember extends Member {
  index: number
  content: AsyncIterable<Uint8Array>
}

/** Unpacks the add-on in a package's tarball as `dir`. Nothing is written until all is checked. */
export async function extractTarball(
  file: string,
  dir: string,
  shown: string,
  { path, signal }: { path?: string; signal?: AbortSignal } = {},
): Promise<void> {
  const members = (): AsyncGenerator<TarMember> => tarMembers(file, shown, signal)
  try {
    const root = await findRoot(members(), shown, { path, stripTop: true })
    const chosen = await chooseMembers(members(), root, shown)
    const paths = new Map([...chosen].map(([path, { index }]) => [index, path]))
    for await (const member of members()) {
      const path = paths.get(member.index)
      if (path !== undefined) await writeMember(join(dir, path), member, member.content, signal)
    }
    await settleLinks(dir, chosen, shown)
  } catch (error) {
    throw unpackingFailed(shown, error, signal)
  }
}

async function* tarMembers(
  file: string,
  shown: string,
  signal?: AbortSignal,
): AsyncGenerator<TarMember> {
  const source = createReadStream(file)
  const inflater = source.pipe(createGunzip())
  source.on('error', (error) => inflater.destroy(error))
  const chunks: AsyncIterator<Buffer> = inflater[Symbol.asyncIterator]()
  // What the parser made of the last chunk: headers, each followed by its bytes.
  const parsed: (ReadEntry | Buffer)[] = []
  let failure: unknown
  let inflated = 0
  let ended = false
  const parser = new Parser({
    strict: true,
    onReadEntry(entry) {
      parsed.push(entry)
      entry.on('data', (bytes) => parsed.push(bytes))
    },
  }).on('error', (error: unknown) => {
    failure ??= error
  })

  async function peek(): Promise<ReadEntry | Buffer | undefined> {
    while (parsed.length === 0 && !ended) {
      signal?.throwIfAborted()
      const { done, value } = await chunks.next()
      ended = done === true
      inflated += value?.length ?? 0
      if (inflated > MOST_INFLATED) throw tooMuch(shown, '1 GiB')
      if (ended) parser.end()
      else if (inflated === value.length && value[0] === 0x1f)
        throw new Error('it is gzipped twice')
      else parser.write(value)
      if (failure) throw failure
    }
    return parsed[0]
  }
  async function* content(): AsyncGenerator<Buffer> {
    while (Buffer.isBuffer(await peek())) yield parsed.shift() as Buffer
  }

  try {
    for (let index = 0; await peek(); ) {
      const entry = parsed.shift() as ReadEntry | Buffer
      if (Buffer.isBuffer(entry)) continue
      if (entry.size > MOST_BYTES) throw tooMuch(shown, '1 GiB')
      const other = entry.type === 'Directory' ? 'folder' : 'link'
      yield {
        index: index++,
        path: memberPath(entry.path, shown),
        kind: FILE_TYPES.includes(entry.type) ? 'file' : other,
        size: entry.size,
        executable: ((entry.mode ?? 0) & 0o100) !== 0,
        content: content(),
      }
    }
  } finally {
    source.destroy()
    inflater.destroy()
  }
}
