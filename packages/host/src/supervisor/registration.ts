import {
  AddonError,
  type Backend,
  type Declaration,
  guardedBy,
  type Link,
  mergeOptions,
  messageOf,
  type OptionSpec,
  own,
} from '@addons/core/internal'
import { namesOf, type Registration, registrationOf } from '@addons/core/internal/kernel'
import { type Entry, filesOf, hasNoCode } from '../artifacts/entry.js'
import { createBackend, NO_CODE } from '../backends/backend.js'
import type { AddonFiles } from '../registry/addon-files.js'
import type { Profile } from '../state/profile.js'
import type { Grant } from '../state/profile-records.js'
import type { Supervisor } from './supervisor.js'

type Description = ReturnType<typeof registrationOf> & Partial<Pick<Registration, 'open'>>

/** What each manifest says, worked out once for all tenants. */
const descriptions = new WeakMap<Entry, Description>()

/** What an add-on declared when it last ran, if its code is still the same. */
export function recordedDeclaration(
  { library, operator }: Supervisor,
  entry: Entry,
): Declaration | undefined {
  if (entry.problem) return undefined
  if (hasNoCode(entry)) return NO_CODE
  const files = filesOf(entry)
  const recorded = files
    ? library.records.declaration(files)
    : !entry.installed && entry.declaration
  if (recorded) return recorded
  return operator?.version(entry.id) === entry ? operator.slot(entry.id)?.declaration : undefined
}

/** The options of its manifest, with those that its code declares if they are known. */
export function optionsOf(
  entry: Entry,
  declaration: Declaration | undefined,
): readonly OptionSpec[] {
  return mergeOptions(descriptionOf(entry).options ?? [], declaration?.options ?? [])
}

/** Tells the kernel how to run an add-on. Running it this way leaves no record. */
export function trialRegistration(
  supervisor: Supervisor,
  entry: Entry,
  grant?: Grant,
): Registration {
  return described(entry, (link) => permittedBackend(supervisor, entry, link, grant))
}

/** Tells the kernel how to run an add-on, and keeps what it declares for later start-ups. */
export function registrationFor(
  supervisor: Supervisor,
  entry: Entry,
  unstored?: () => Grant | undefined,
): Registration {
  const { library, kernel, operator } = supervisor
  const generation = library.generation(entry.id)
  // The files that ran, which are newer than the entry's if another process has just updated it.
  let files = filesOf(entry)
  const registration = described(entry, (link) =>
    library.withLatest(entry, generation, (latest) => {
      files = filesOf(latest)
      return permittedBackend(supervisor, latest, link, unstored?.())
    }),
  )
  registration.declaration = recordedDeclaration(supervisor, entry)
  registration.guards = (operator ?? supervisor).profile.guards(entry.id)
  if (entry.problem) return registration
  // What a tenant's run declares or fails with is its own affair.
  const records = operator ? undefined : library.records
  registration.onActivate = (failure) => files && records?.setFailure(files, failure)
  registration.onDeclare = async (declaration) => {
    // Reading every tenant's settings is worth it only for code that has not run before.
    const tenantsToo = files !== undefined && !records?.declaration(files)
    if (files && records) await recordDeclaration(supervisor, files, declaration)
    await encryptNewSecrets(supervisor, entry, declaration, { tenantsToo }).catch((error) => {
      if (files) throw error
      // The app's own add-ons must run on a read-only disk too.
      kernel.reporter.log('warn', `A secret is stored as text: ${messageOf(error)}`, entry.id)
    })
    if (files) await records?.saveIfWorthwhile()
  }
  return registration
}

/** Keeps what some files declared, and apart from that what they guard, which outlasts the files. */
export async function recordDeclaration(
  { library, profile, kernel }: Supervisor,
  files: AddonFiles,
  declaration: Declaration,
): Promise<void> {
  library.records.setDeclaration(files, declaration)
  // A guard must run on a read-only disk too.
  await profile.setGuards(files.id, guardedBy(declaration.contributions)).catch((error) => {
    kernel.reporter.log('warn', `What it guards was not stored: ${messageOf(error)}`, files.id)
  })
}

/** A value that was stored before its option became a secret must not stay in the config file. */
export async function encryptNewSecrets(
  { profile, tenantStores, kernel }: Supervisor,
  entry: Entry,
  declaration: Declaration | undefined,
  { tenantsToo = true } = {},
): Promise<void> {
  const { id } = entry
  const names = optionsOf(entry, declaration)
    .filter((option) => option.secret)
    .flatMap(namesOf)
  const encrypt = (holder: Profile): Promise<void> => {
    const exposed = names
      .map((name) => ({ name, value: own(holder.values(id), name), secret: true }))
      .filter(({ name, value }) => value !== undefined && !holder.secretNames(id).includes(name))
    return holder.write(id, exposed)
  }
  await encrypt(profile)
  if (!tenantsToo || !tenantStores || names.length === 0) return
  // One tenant's damaged file must not hold up the update, or the tenants after it.
  const warn = (error: unknown): void =>
    kernel.reporter.log('warn', `A tenant's secret may be stored as text: ${messageOf(error)}`, id)
  for (const store of await tenantStores()) await profile.sibling(store).then(encrypt).catch(warn)
}

/** A wrong setting in one manifest fails that add-on when it is opened, and not the host's start. */
function descriptionOf(entry: Entry): Description {
  const { id, manifest } = entry
  let description = descriptions.get(entry)
  const bare = { id, name: id, description: '' }
  try {
    description ??= registrationOf(manifest ?? bare)
  } catch (error) {
    description = { ...bare, open: () => Promise.reject(error) }
  }
  descriptions.set(entry, description)
  return description
}

function described(entry: Entry, open: Registration['open']): Registration {
  const exclusive = !entry.installed && entry.instance
  return { rank: entry.rank, transient: !filesOf(entry), exclusive, open, ...descriptionOf(entry) }
}

// Every run begins here, so no way in can miss the policy.
async function permittedBackend(
  supervisor: Supervisor,
  entry: Entry,
  link: Link,
  grant: Grant = supervisor.grant(entry.id),
): Promise<Backend> {
  const { policies, operator } = supervisor
  const { id } = entry
  policies.assertAllows(id)
  operator?.policies.assertAllows(id)
  if (operator && !operator.version(id)) {
    throw new AddonError('E_BLOCKED', `The operator has disabled ${id}`, {
      fixes: [{ action: 'enable', addon: id }],
      addon: id,
    })
  }
  return createBackend(supervisor, entry, link, grant)
}
