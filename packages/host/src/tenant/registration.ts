import { type AddonError, type Declaration, messageOf, type OptionSpec, own } from '@addons/core'
import { namesOf, type Registration, registrationOf } from '@addons/core/kernel'
import { type Entry, filesOf } from '../addons/entry.js'
import { hasNoCode, NO_CODE, openEntry } from '../addons/open.js'
import type { TenantParts } from './parts.js'

/** What an add-on declared when it last ran, if its code is still the same. */
export function recordedDeclaration({ shelf }: TenantParts, entry: Entry): Declaration | undefined {
  if (entry.problem) return undefined
  if (hasNoCode(entry)) return NO_CODE
  const files = filesOf(entry)
  if (files) return shelf.records.declaration(files)
  return entry.installed ? undefined : entry.declaration
}

/** Tells the kernel how to run an add-on. Running it this way leaves no record. */
export function trialRegistration(
  { shelf, kernel, gate }: TenantParts,
  entry: Entry,
): Registration {
  const installed = filesOf(entry)
  const { id, rank, manifest } = entry
  const bare = { id, name: id, description: '' }
  try {
    return {
      ...registrationOf(manifest ?? bare),
      rank,
      transient: !installed,
      exclusive: !entry.installed && entry.instance,
      async open(link) {
        // All code is opened here, so no way in can miss the policy.
        gate.assertAllows(id)
        return openEntry(shelf, kernel, installed ? { ...entry, installed } : entry, link)
      },
    }
  } catch (error) {
    // A wrong setting in one manifest fails that add-on, and not the host's start.
    return { ...bare, rank, open: () => Promise.reject(error) }
  }
}

/** Tells the kernel how to run an add-on, and keeps what it declares for later start-ups. */
export function registrationFor(parts: TenantParts, entry: Entry): Registration {
  const registration = {
    ...trialRegistration(parts, entry),
    declaration: recordedDeclaration(parts, entry),
  }
  const installed = filesOf(entry)
  if (entry.problem) return registration
  const encrypt = ({ options }: Declaration): Promise<void> =>
    encryptNewSecrets(parts, entry.id, [...(registration.options ?? []), ...options])
  if (!installed) {
    // The app's own add-ons must run on a read-only disk too.
    const warn = (error: unknown): void =>
      parts.kernel.reporter.log('warn', `A secret is stored as text: ${messageOf(error)}`, entry.id)
    return { ...registration, onDeclare: (declaration) => encrypt(declaration).catch(warn) }
  }
  const { records } = parts.shelf
  return {
    ...registration,
    async onDeclare(declaration: Declaration): Promise<void> {
      records.setDeclaration(installed, declaration)
      await encrypt(declaration)
      await records.saveIfWorthwhile()
    },
    onActivate: (failure: AddonError | undefined) => records.setFailure(installed, failure),
  }
}

/** A value that was stored before its option became a secret must not stay in the config file. */
export async function encryptNewSecrets(
  { profile }: TenantParts,
  id: string,
  options: readonly OptionSpec[],
): Promise<void> {
  const exposed = options
    .filter((option) => option.secret)
    .flatMap(namesOf)
    .map((name) => ({ name, value: own(profile.values(id), name), secret: true }))
    .filter(({ name, value }) => value !== undefined && !profile.secretNames(id).includes(name))
  await profile.write(id, exposed)
}
