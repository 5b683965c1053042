import { Library } from './artifacts/library.js'
import { type Paths, resolvePaths } from './home.js'
import { Host } from './host.js'
import type { HostOptions } from './options.js'
import { Journal } from './registry/journal.js'
import { Place } from './registry/place.js'
import { Profile } from './state/profile.js'
import { secretKey } from './state/secret-key.js'
import { diskStorage } from './storage/disk.js'
import { memoryStorage } from './storage/memory.js'
import { OPERATOR, type Storage } from './storage/storage.js'
import { checkPolicy } from './supervisor/policy.js'
import { Supervisor } from './supervisor/supervisor.js'

/** Opens a host, with the enabled add-ons ready to use. Hosts share no state. */
export async function createHost(options: HostOptions = {}): Promise<Host> {
  const { env = process.env, policy = {} } = options
  checkPolicy(policy)
  const home = options.home === undefined ? undefined : await resolvePaths(options.home)
  const storage = options.storage ?? (home ? diskStorage(home) : memoryStorage())
  // The first copy of shared add-ons is made before there is a kernel to log to.
  const early: string[] = []
  let warn = (message: string): void => void early.push(message)
  const journal = await openJournal(options, storage, home, (message) => warn(message))
  const library = new Library(options, home, journal, ({ message }) => warn(message))
  const store = storage.tenant(OPERATOR)
  const key = secretKey({
    env,
    home: home?.home,
    isShared: journal.isShared,
    keychain: options.keychain,
    onRefusal: ({ message, hint }) => warn(`${message}. ${hint}`),
  })
  const [profile] = await Promise.all([Profile.open(store, { key }), library.fill()]).catch(
    async (error) => {
      await journal.close()
      throw error
    },
  )
  const supervisor = new Supervisor({ ...options, name: OPERATOR, store, profile, library, env })
  warn = (message) => supervisor.kernel.reporter.log('warn', message)
  early.forEach(warn)
  const features = [...(options.features ?? [])]
  if (store.messages) features.unshift((await import('./replication/relay.js')).relayBus)
  return Host.start(supervisor, storage, { ...options, features })
}

/** The journal of the host's own folders, or of its copy of the add-ons in a storage that is shared. */
async function openJournal(
  options: HostOptions,
  storage: Storage,
  home: Paths | undefined,
  warn: (message: string) => void,
): Promise<Journal> {
  const isOwn = !options.storage || (home && storage.home === home.home)
  if (isOwn) return new Journal(new Place(home), storage.shared)
  const { Replica } = await import('./replication/replica.js')
  return Replica.open(storage.shared, home, { ...options, warn })
}
