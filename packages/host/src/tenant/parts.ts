import type { Kernel } from '@addons/core/kernel'
import type { Shelf } from '../addons/shelf.js'
import type { Profile } from '../state/profile.js'
import type { Gate } from './gate.js'

/** One tenant's running add-ons and stored choices, with the add-ons that all tenants share. */
export interface TenantParts {
  kernel: Kernel
  profile: Profile
  shelf: Shelf
  gate: Gate
}
