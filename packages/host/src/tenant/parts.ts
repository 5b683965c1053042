import type { Kernel } from '@addons/core/kernel'
import type { Shelf } from '../addons/shelf.js'
import type { Profile } from '../state/profile.js'

/** One tenant's running add-ons and stored choices, with the add-ons that all tenants share. */
export interface TenantParts {
  kernel: Kernel
  profile: Profile
  shelf: Shelf
}
