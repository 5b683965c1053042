import type { AddonType } from '../addon-types.js'
import type { Json } from '../data.js'
import type { Text } from '../i18n.js'

/** An npm package that an add-on needs; `version` is a range or a tag. */
export type Dependency = { name: string; version: string; optional: boolean }

/** What a sandboxed add-on may use: paths, `host[:port]`s, variable names and programs. */
export type Permissions = {
  read?: string[]
  write?: string[]
  net?: string[]
  env?: string[]
  run?: string[]
}

/** An option or a Dify ProviderConfig, named by `name` or `key`. */
export type ManifestSetting = {
  name?: string
  key?: string
  type: string
  [field: string]: Json | undefined
}

/** A page that an add-on offers to the console. */
export type ManifestView = {
  id: string
  label?: Text
  icon?: string
  path?: string
  [field: string]: Json | undefined
}

/** The fields that are the same before and after a manifest is read. Unknown keys are kept. */
export type ManifestFields = {
  $schema?: string
  manifest_version: 1
  id: string
  /** A built-in type, or one that the embedding app defines. */
  type: AddonType | (string & {})
  name: Text
  description: Text
  version: string
  min_app_version: string
  author: string
  contact: string | Json[] | { [key: string]: Json | undefined }
  sha256?: string
  engines?: Record<string, string>
  settings?: ManifestSetting[]
  /** The defaults of options, by name. */
  config?: { [key: string]: Json | undefined }
  /** The names of the options that are secret. */
  secrets?: string[]
  views?: ManifestView[]
  emits?: string[]
  subscribes?: string[]
  permissions?: Permissions
  activation?: 'startup' | 'on-demand'
  icon?: string
  repository?: string
  [key: string]: Json | undefined
}

/** A manifest as an author writes it. */
export type ManifestInput = ManifestFields & {
  entrypoint?: string | string[]
  external_dependencies?: (string | { name: string; version?: string; optional?: boolean })[] | null
}

/** A checked manifest, as plain JSON: its type canonical, its versions semver, its pin lowercase. */
export type Manifest = ManifestFields & {
  /** Each is `file:Symbol`, with `/` between folders. Empty where there is no code. */
  entrypoint: string[]
  /** Absent when the manifest does not say, so that package.json decides. */
  external_dependencies?: Dependency[]
  /** Set if it stands for a `plugin.json`. */
  agent_plugin?: {
    /** The fields of that file that were ignored. */
    ignored: string[]
    /** The server that is given each setting, as the variable that its `env` names. */
    server?: string
  }
}
