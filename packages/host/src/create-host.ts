import { Kernel } from '@addons/core/kernel'
import { checkPolicy } from './addons/policy.js'
import { Shelf } from './addons/shelf.js'
import { resolvePaths } from './home.js'
import { Host } from './host.js'
import type { HostOptions } from './options.js'
import { Profile } from './state/profile.js'
import { secretKey } from './state/secret-key.js'
import { diskStorage } from './storage/disk.js'
import { memoryStorage } from './storage/memory.js'
import { OPERATOR } from './storage/storage.js'
import { Gate } from './tenant/gate.js'

/** Opens a host, with the enabled add-ons ready to use. Hosts share no state. */
export async function createHost(options: HostOptions = {}): Promise<Host> {
  const { env = process.env, defaults, timeouts, log, policy = {} } = options
  checkPolicy(policy)
  const home = options.home === undefined ? undefined : await resolvePaths(options.home)
  const storage = options.storage ?? (home ? diskStorage(home) : memoryStorage())
  const shelf = new Shelf(options, home, storage.shared, ({ message }) =>
    kernel.reporter.log('warn', message),
  )
  const store = storage.tenant(OPERATOR)
  const [profile] = await Promise.all([
    Profile.open(store, { key: secretKey({ env, home: home?.home }) }),
    shelf.fill(),
  ])
  const kernel: Kernel = new Kernel({
    store: profile,
    env,
    defaults,
    timeouts,
    log,
    paths: home && { home: home.home, profile: home.profile, idx: home.idx },
    dataDir: (id) => shelf.place.dataDir(id),
    translate: (id, key, lang) => shelf.translations.lookup(id, key, lang),
  })
  const gate = new Gate(policy, kernel, profile)
  const parts = { name: OPERATOR, kernel, profile, store, shelf, gate, running: new Map() }
  return Host.open(parts, storage, options)
}
