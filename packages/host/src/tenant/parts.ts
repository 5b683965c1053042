import type { Kernel } from '@addons/core/kernel'
import type { Entry } from '../artifacts/entry.js'
import type { Library } from '../artifacts/library.js'
import type { Profile } from '../state/profile.js'
import type { Grant } from '../state/profile-records.js'
import type { Store } from '../storage/storage.js'
import type { Gate } from './gate.js'

/** One tenant's running add-ons and stored choices, with the add-ons that all tenants share. */
export interface TenantParts {
  name: string
  kernel: Kernel
  profile: Profile
  store: Store
  library: Library
  gate: Gate
  /** The version of each enabled add-on that is in use. The operator's are what tenants are offered. */
  running: Map<string, Entry>
  /** Absent for the operator itself. */
  operator?: TenantParts
}

/** The rights that an add-on runs with. Only the operator grants any. */
export function grantOf(parts: TenantParts, id: string): Grant {
  return (parts.operator ?? parts).profile.grant(id)
}
