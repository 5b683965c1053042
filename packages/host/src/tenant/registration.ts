import { AddonError, type Backend, type Declaration, type Link, messageOf, own } from '@addons/core'
import { namesOf, type Registration, registrationOf } from '@addons/core/kernel'
import { type Entry, filesOf } from '../artifacts/entry.js'
import { openLatest } from '../artifacts/latest.js'
import { hasNoCode, NO_CODE, openEntry } from '../backends/open.js'
import type { Installed } from '../registry/installed.js'
import { generationOf } from '../registry/view.js'
import type { Grant } from '../state/profile-records.js'
import { grantOf, type TenantParts } from './parts.js'

/** What each manifest says, worked out once for all tenants. */
const descriptions = new WeakMap<Entry, ReturnType<typeof registrationOf>>()

/** What an add-on declared when it last ran, if its code is still the same. */
export function recordedDeclaration(parts: TenantParts, entry: Entry): Declaration | undefined {
  if (entry.problem) return undefined
  if (hasNoCode(entry)) return NO_CODE
  const { library, operator } = parts
  const files = filesOf(entry)
  const recorded = files
    ? library.records.declaration(files)
    : !entry.installed && entry.declaration
  if (recorded) return recorded
  const isOffered = operator?.running.get(entry.id) === entry
  return isOffered ? operator.kernel.slots.get(entry.id)?.declaration : undefined
}

/** Tells the kernel how to run an add-on. Running it this way leaves no record. */
export function trialRegistration(parts: TenantParts, entry: Entry, grant?: Grant): Registration {
  return described(entry, (link) => open(parts, entry, link, grant))
}

/** Tells the kernel how to run an add-on, and keeps what it declares for later start-ups. */
export function registrationFor(
  parts: TenantParts,
  entry: Entry,
  unstored?: () => Grant | undefined,
): Registration {
  const { library, kernel, operator } = parts
  const generation = generationOf(library.registry.applied, entry.id)
  // The files that ran, which are newer than the entry's if another process has just updated it.
  let files = filesOf(entry)
  const registration = described(entry, (link) => {
    if (!entry.installed || !library.place.home) return open(parts, entry, link, unstored?.())
    return openLatest(library, entry, generation, (latest) => {
      files = latest.installed
      return open(parts, latest, link, unstored?.())
    })
  })
  registration.declaration = recordedDeclaration(parts, entry)
  if (entry.problem) return registration
  // What a tenant's run declares or fails with is its own affair.
  const records = operator ? undefined : library.records
  registration.onActivate = (failure) => files && records?.setFailure(files, failure)
  registration.onDeclare = async (declaration) => {
    if (files) records?.setDeclaration(files, declaration)
    await encryptNewSecrets(parts, entry, declaration).catch((error) => {
      if (files) throw error
      // The app's own add-ons must run on a read-only disk too.
      kernel.reporter.log('warn', `A secret is stored as text: ${messageOf(error)}`, entry.id)
    })
    if (files) await records?.saveIfWorthwhile()
  }
  return registration
}

function descriptionOf(entry: Entry): ReturnType<typeof registrationOf> {
  const description = descriptions.get(entry) ?? registrationOf(entry.manifest ?? bare(entry))
  descriptions.set(entry, description)
  return description
}

function bare({ id }: Entry): Pick<Registration, 'id' | 'name' | 'description'> {
  return { id, name: id, description: '' }
}

function described(entry: Entry, open: Registration['open']): Registration {
  const { rank } = entry
  const transient = !filesOf(entry)
  const exclusive = !entry.installed && entry.instance
  try {
    // Fields that follow a spread are added many times more slowly.
    return { rank, transient, exclusive, open, ...descriptionOf(entry) }
  } catch (error) {
    // A wrong setting in one manifest fails that add-on, and not the host's start.
    return { ...bare(entry), rank, open: () => Promise.reject(error) }
  }
}

// All code is opened here, so no way in can miss the policy.
async function open(
  parts: TenantParts,
  entry: Entry,
  link: Link,
  grant: Grant = grantOf(parts, entry.id),
): Promise<Backend> {
  const { library, kernel, gate, operator } = parts
  const { id } = entry
  gate.assertAllows(id)
  if (!operator) return openEntry({ library, kernel }, entry, link, grant)
  operator.gate.assertAllows(id)
  if (!operator.running.has(id)) {
    throw new AddonError('E_BLOCKED', `The operator has disabled ${id}`, {
      hint: `Run: addons enable ${id}`,
      addon: id,
    })
  }
  const isOffered = (files: Installed): boolean => {
    const offered = operator.running.get(id)
    return offered !== undefined && filesOf(offered) === files
  }
  return openEntry(
    { library, kernel, sharing: { owner: operator.kernel, isOffered } },
    entry,
    link,
    grant,
  )
}

/** A value that was stored before its option became a secret must not stay in the config file. */
export async function encryptNewSecrets(
  { profile }: TenantParts,
  entry: Entry,
  declaration: Declaration | undefined,
): Promise<void> {
  const { id } = entry
  const listed = descriptionOf(entry).options ?? []
  const exposed = [...listed, ...(declaration?.options ?? [])]
    .filter((option) => option.secret)
    .flatMap(namesOf)
    .map((name) => ({ name, value: own(profile.values(id), name), secret: true }))
    .filter(({ name, value }) => value !== undefined && !profile.secretNames(id).includes(name))
  await profile.write(id, exposed)
}
