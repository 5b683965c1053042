/** The keys of a manifest's `permissions`. */
export const PERMISSION_KINDS = ['read', 'write', 'net', 'env', 'run'] as const

/** What a permission lets a sandboxed add-on do. */
export type PermissionKind = (typeof PERMISSION_KINDS)[number]

/** An operator must be able to read what is granted, so nothing in it is invisible. */
const VISIBLE = /^[^\p{C}\p{Zl}\p{Zp}]{1,4096}$/u
const FORMS: Partial<Record<PermissionKind, RegExp>> = {
  net: /^(\[[\da-f:.]+\]|(\*\.)?[\p{L}\p{M}\p{N}_.-]+)(:\d{1,5})?$/iu,
  env: /^[a-z_]\w*$/i,
}

/** Whether `value` has the form that a permission of this kind takes. */
export function isGrantable(kind: unknown, value: unknown): boolean {
  const known = PERMISSION_KINDS.find((each) => each === kind)
  if (!known || typeof value !== 'string' || !VISIBLE.test(value)) return false
  return FORMS[known]?.test(value) ?? true
}
