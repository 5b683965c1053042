import { AsyncLocalStorage } from 'node:async_hooks'
import { AddonError, type Link, plain } from '@addons/core/internal'
import { CHANNEL_FD, frame, MOST_BYTES, MOST_MIB } from './channel.js'
import type { Peer, PeerMessage } from './peer.js'
import type { ChildQuestion, HostQuestion, News, Opening, Snapshot } from './protocol.js'

// An `import` would evaluate its lazy exports.
const { Socket } = process.getBuiltinModule('node:net')

/** This process's end of the channel to its host. */
export const channel = new Socket({ fd: CHANNEL_FD })

/** The key of the call that the running code is in. */
export const currentKey = new AsyncLocalStorage<number>()

/** Sends a copy, so that only plain data leaves. */
export function send(message: PeerMessage<ChildQuestion> | News): void {
  const bytes = frame(plain(message))
  if (bytes.length > MOST_BYTES) {
    const message = `A sandboxed add-on can pass at most ${MOST_MIB} MiB at once`
    const hint = 'Pass it in parts, or write it to a file in this.dataDir.'
    throw new AddonError('E_TOO_LARGE', message, { hint })
  }
  channel.write(bytes)
}

/** The host, as a sandboxed add-on sees it. */
export function remoteLink(
  host: Peer<ChildQuestion, HostQuestion>,
  snapshot: () => Snapshot,
  { manifest, paths, dataDir }: Opening,
): Link {
  const assumed = new Set<[string, unknown]>()
  return {
    manifest,
    paths,
    app: () => snapshot().app,
    options: () => snapshot().options,
    values: () => (assumed.size ? new Map([...snapshot().values, ...assumed]) : snapshot().values),
    assume(...entry) {
      if (entry[1] !== undefined) assumed.add(entry)
      return () => void assumed.delete(entry)
    },
    dataDir: () => dataDir,
    translate: (key) => snapshot().texts.get(key.toLowerCase()),
    has: (id) => snapshot().enabled.has(id),
    request: (service, args, signal) =>
      host.ask({ type: 'request', key: currentKey.getStore(), service, args }, signal),
    notify: (notice) => send({ type: 'notice', key: currentKey.getStore(), notice }),
  }
}
