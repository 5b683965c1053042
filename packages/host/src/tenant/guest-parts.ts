import { isDeepStrictEqual } from 'node:util'
import type { AppSettings } from '@addons/core'
import { type ChoiceStore, Kernel } from '@addons/core/kernel'
import type { HostOptions, TenantOptions } from '../options.js'
import type { Profile } from '../state/profile.js'
import type { Store } from '../storage/storage.js'
import { Gate } from './gate.js'
import type { TenantParts } from './parts.js'

/** A named tenant's parts. Its kernel reads `env` as it is at the time. */
export function guestParts(
  operator: TenantParts,
  own: { name: string; store: Store; profile: Profile; env: TenantOptions['env'] },
  { defaults, timeouts, log, intercept, approve }: HostOptions,
): TenantParts {
  const { name, store, profile, env } = own
  const { library } = operator
  const home = library.place.home && library.place.pathsOf(name)
  const kernel = new Kernel({
    tenant: name,
    intercept,
    approve,
    store: choicesOf(profile, operator.profile),
    cache: store,
    env,
    defaults,
    timeouts,
    log: log && ((record) => log({ ...record, tenant: name })),
    paths: home && { home: home.home, profile: home.profile, idx: home.idx },
    dataDir: (id) => library.place.dataDir(id, name),
    translate: (id, key, lang) => library.translations.lookup(id, key, lang),
  })
  const gate = new Gate({}, kernel, profile)
  return { name, kernel, profile, store, library, gate, running: new Map(), operator }
}

/** Gives a tenant other defaults for the host's settings. False if they are the same. */
export function setDefaults(
  { kernel, profile }: TenantParts,
  defaults: Partial<AppSettings>,
): boolean {
  const scratch = new Kernel({ store: profile, defaults, dataDir: String, translate: String })
  if (isDeepStrictEqual(scratch.settings.app, kernel.settings.app)) return false
  Object.assign(kernel.settings.app, scratch.settings.app)
  return true
}

/** A tenant starts from the operator's command names, and records only those that it adds. */
function choicesOf(profile: Profile, operator: Profile): ChoiceStore {
  const withOperators = (names: Profile['names']): Profile['names'] => {
    const named = new Set(Object.values(names))
    if (named.size === 0) return operator.names
    const inherited = Object.entries(operator.names).filter(([, key]) => !named.has(key))
    return { ...Object.fromEntries(inherited), ...names }
  }
  return {
    values: (id) => profile.values(id),
    secretNames: (id) => profile.secretNames(id),
    unreadable: (id) => profile.unreadable(id),
    isSelfSet: (id, name) => profile.isSelfSet(id, name),
    write: (id, changes, options) => profile.write(id, changes, options),
    get names() {
      return withOperators(profile.names)
    },
    async updateNames(change) {
      const added = (names: Profile['names']): [string, string][] => {
        const known = withOperators(names)
        return Object.entries(change(known)).filter(([name]) => !Object.hasOwn(known, name))
      }
      if (added(profile.names).length === 0) return
      await profile.updateNames((names) => ({ ...names, ...Object.fromEntries(added(names)) }))
    },
  }
}
