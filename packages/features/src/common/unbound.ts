import { APP } from '@addons/core/internal'
import type { Tenant } from '@addons/host'

/** Whether the operator lets a sandboxed add-on's channels and workflows reach other add-ons. */
export async function isUnbound(tenant: Tenant, addon: string): Promise<boolean> {
  const listed = await tenant.settings.get(APP, 'policy_unbound')
  return Array.isArray(listed) && listed.includes(addon)
}
