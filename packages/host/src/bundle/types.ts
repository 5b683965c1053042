import type { Json } from '@addons/core/internal'

/** A member that is installed with its bundle. */
export interface SourceMember {
  id: string
  /** As `install` takes it. For a member inside the bundle, it is an absolute path. */
  source: string
  ref?: string
  path?: string
  sha256?: string
}

/** A member that the app must already have. */
export interface BuiltinMember {
  id: string
  builtin: true
}

/** One add-on of a bundle. */
export type BundleMember = SourceMember | BuiltinMember

/** A set of add-ons that are installed together. */
export interface Bundle {
  id: string
  name: string
  description: string
  members: BundleMember[]
  /** The ids of the members to enable. */
  enabled: string[]
  /** Settings, by member and option. The operator's own values win. */
  config: Record<string, Record<string, Json>>
  /** The keys that are present and not acted on, such as `mcp` or `plugins[0].note`. */
  unsupported: string[]
}
