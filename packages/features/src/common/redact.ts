import type { Tenant } from '@addons/host'

/** A value as JSON, with the secrets in its texts masked. */
export function redactedJson(tenant: Tenant, value: unknown): string {
  return JSON.stringify(value ?? null, (_key, item) =>
    typeof item === 'string' ? tenant.redact(item) : item,
  )
}
