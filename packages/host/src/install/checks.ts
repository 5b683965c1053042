import { isStaticType, type MaybePromise, type Undo } from '@addons/core'
import type { Entry } from '../artifacts/entry.js'
import type { AddonFolder } from '../tenant/folders.js'
import type { TenantParts } from '../tenant/parts.js'

/** Reads an add-on's files, running none, and throws to refuse them. `dir` may be gone afterwards. */
export type InstallCheck = (
  files: Pick<AddonFolder, 'id' | 'dir' | 'manifest'>,
) => MaybePromise<void>

const registered = new WeakMap<TenantParts, Set<{ check: InstallCheck }>>()

export function addCheck(parts: TenantParts, check: InstallCheck): Undo {
  const checks = registered.get(parts) ?? new Set()
  const registration = { check }
  registered.set(parts, checks.add(registration))
  return () => void checks.delete(registration)
}

/** The features' checks of one add-on, ready to run. No feature acts on a theme's or locale pack's files. */
export function checksOf(parts: TenantParts, entry: Entry): (() => MaybePromise<void>)[] {
  const { id, dir, type } = entry
  if (!dir || isStaticType(type)) return []
  const files = { id, dir, manifest: entry.manifest as AddonFolder['manifest'] }
  return [...(registered.get(parts) ?? [])].map((each) => () => each.check(files))
}
