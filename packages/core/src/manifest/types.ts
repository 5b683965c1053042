import type { AddonType } from '../addon-types.js'
import type { Json } from '../data.js'
import type { Text } from '../i18n.js'

/** An npm package that an add-on needs; `version` is a range or a tag. */
export type Dependency = {
  /** Its name on npm. */
  name: string
  /** A range or a tag. */
  version: string
  /** Whether the add-on works without it. */
  optional: boolean
}

/** What a sandboxed add-on may use: paths, `host[:port]`s, variable names and programs. */
export type Permissions = {
  /** Paths that it may read. */
  read?: string[]
  /** Paths that it may write. */
  write?: string[]
  /** Servers that it may reach, as `host` or `host:port`. */
  net?: string[]
  /** Environment variables that it may read. */
  env?: string[]
  /** Programs that it may start. */
  run?: string[]
}

/** An option or a Dify ProviderConfig, named by `name` or `key`. */
export type ManifestSetting = {
  /** The option's name. */
  name?: string
  /** Another spelling of `name`. */
  key?: string
  /** An option's type, or Dify's or protoAgent's name for one. */
  type: string
  [field: string]: Json | undefined
}

/** A page that an add-on offers to the console. */
export type ManifestView = {
  /** Unique within the add-on. */
  id: string
  /** Its name on the rail. */
  label?: Text
  /** The name of a Lucide icon. */
  icon?: string
  /** A file in the add-on's folder, or one of its routes. */
  path?: string
  [field: string]: Json | undefined
}

/** The fields that are the same before and after a manifest is read. Unknown keys are kept. */
export type ManifestFields = {
  /** Where an editor finds the schema. */
  $schema?: string
  /** The format of the file. */
  manifest_version: 1
  /** A stable name, unique among all add-ons. */
  id: string
  /** A built-in type, or one that the embedding app defines. */
  type: AddonType | (string & {})
  /** The name that people see. */
  name: Text
  /** What it does, in a sentence. */
  description: Text
  /** Its own version. */
  version: string
  /** The oldest add-on API level that it runs on. */
  min_app_version: string
  /** A person or an organisation. */
  author: string
  /** How to reach the author. */
  contact: string | Json[] | { [key: string]: Json | undefined }
  /** The digest of its files. */
  sha256?: string
  /** An SSH signature of that digest. */
  ssh_signature?: string
  /** For each app named, the versions of it that the add-on runs in. */
  engines?: Record<string, string>
  /** Options that can be set without running it. */
  settings?: ManifestSetting[]
  /** The defaults of options, by name. */
  config?: { [key: string]: Json | undefined }
  /** The names of the options that are secret. */
  secrets?: string[]
  /** Pages that it offers to the console. */
  views?: ManifestView[]
  /** The bus topics that it sends. */
  emits?: string[]
  /** The bus topics that it listens for. */
  subscribes?: string[]
  /** With these, it runs in a sandbox that allows nothing else. */
  permissions?: Permissions
  /** `startup` runs it when a host starts, and not at its first use. */
  activation?: 'startup' | 'on-demand'
  /** A Lucide icon's name, or an image in its folder. */
  icon?: string
  /** The URL of its source. */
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
