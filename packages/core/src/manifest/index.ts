export { staticFiles, staticRoot } from '../addon-types.js'
export { folderPath } from '../folder.js'
export { AGENT_PLUGINS_EXTENSION, AGENT_PLUGINS_SCHEMAS } from './agent-plugin.js'
export { type AppInfo, checkCompatible, checkFiles } from './checks.js'
export { listFaults } from './faults.js'
export { dependencies as dependencyList } from './fields.js'
export { findIcon, iconType, isIconFile } from './icon.js'
export { type ParseOptions, parseManifest, readManifest, unknownKeys } from './parse.js'
export { manifestJsonSchema } from './schema.js'
export { canonicalType } from './type-name.js'
export type {
  Dependency,
  Manifest,
  ManifestFields,
  ManifestInput,
  ManifestSetting,
  ManifestView,
  Permissions,
} from './types.js'
export { compareVersions, toSemver } from './version.js'
