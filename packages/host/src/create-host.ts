import { join } from 'node:path'
import { Kernel } from '@addons/core/kernel'
import { Library } from './artifacts/library.js'
import { type Paths, resolvePaths } from './home.js'
import { Host } from './host.js'
import type { HostOptions } from './options.js'
import type { Replica } from './replication/replica.js'
import { sharedKey } from './replication/shared-key.js'
import { Profile } from './state/profile.js'
import { secretKey } from './state/secret-key.js'
import { diskStorage } from './storage/disk.js'
import { placeOf } from './storage/format.js'
import { memoryStorage } from './storage/memory.js'
import { OPERATOR } from './storage/storage.js'
import { checkPolicy } from './supervisor/policy.js'
import { Gate } from './tenant/gate.js'

/** Opens a host, with the enabled add-ons ready to use. Hosts share no state. */
export async function createHost(options: HostOptions = {}): Promise<Host> {
  const { env = process.env, defaults, timeouts, log, policy = {} } = options
  checkPolicy(policy)
  const home = options.home === undefined ? undefined : await resolvePaths(options.home)
  const storage = options.storage ?? (home ? diskStorage(home) : memoryStorage())
  const replica = await replicaFor(options, home)
  const library = new Library(
    options,
    home,
    (replica?.local ?? storage).shared,
    ({ message }) => kernel.reporter.log('warn', message),
    replica,
  )
  // The first copy is made before there is a kernel to log to.
  const early: string[] = []
  let warn = (message: string): void => void early.push(message)
  const fill = async (): Promise<void> => {
    await replica?.start(library.inventory.parts, options, (message) => warn(message))
    await library.fill()
  }
  const store = storage.tenant(OPERATOR)
  const [profile] = await Promise.all([
    Profile.open(store, { key: replica ? sharedKey(env) : secretKey({ env, home: home?.home }) }),
    fill(),
  ]).catch(async (error) => {
    await replica?.close()
    throw error
  })
  const kernel: Kernel = new Kernel({
    store: profile,
    cache: store,
    env,
    defaults,
    timeouts,
    log,
    paths: home && { home: home.home, profile: home.profile, idx: home.idx },
    dataDir: (id) => library.place.dataDir(id),
    translate: (id, key, lang) => library.translations.lookup(id, key, lang),
  })
  warn = (message) => kernel.reporter.log('warn', message)
  early.forEach(warn)
  const gate = new Gate(policy, kernel, profile)
  const parts = { name: OPERATOR, kernel, profile, store, library, gate, running: new Map() }
  if (!replica) return Host.open(parts, storage, options)
  const { relayBus } = await import('./replication/relay.js')
  return Host.open(parts, storage, {
    ...options,
    features: [relayBus, ...(options.features ?? [])],
  })
}

/** A storage that is not the home's own files may be other machines' too. */
async function replicaFor(
  { storage }: HostOptions,
  home: Paths | undefined,
): Promise<Replica | undefined> {
  if (!storage) return undefined
  if (home && placeOf(storage.shared, 'registry') === join(home.addons, '.registry.json'))
    return undefined
  const { Replica } = await import('./replication/replica.js')
  return Replica.open(storage.shared, home)
}
