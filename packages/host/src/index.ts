export type { Caller, InterceptedCall, Interceptor } from '@addons/core/internal'
export {
  AddonError,
  type AddonSource,
  type AppSettings,
  type Builtin,
  type BusMessage,
  type CommandInfo,
  describeFix,
  type ErrorData,
  Event,
  type Fix,
  isAddonError,
  type Kind,
  type Message,
  Mode,
  type Progress,
  wordHint,
} from '@addons/core/internal'
export type { Attachment, LogRecord, Mounted, Timeouts } from '@addons/core/internal/kernel'
export { findProvider } from '@addons/core/internal/kernel'
export type { FindOptions } from '@addons/core/internal/search'
export type {
  ApprovalRequest,
  Approve,
  ChatAttachment,
  ImageStore,
  Prepared,
  PrepareOptions,
  ToolCallOutcome,
  Turn,
  TurnCall,
  TurnPart,
  TurnResult,
} from '@addons/core/internal/turn'
export type { AddOptions } from './artifacts/added.js'
export type { Origin } from './artifacts/entry.js'
export type { ConsentDescriber, ConsentDetail, InstallCheck } from './artifacts/library.js'
export type { SandboxChoices } from './backends/grants.js'
export type { Program } from './backends/program.js'
export { type Backup, type BackupOptions, backupHome, restoreHome } from './backup/index.js'
export type { Catalogs } from './catalog/catalogs.js'
export type {
  CatalogConfig,
  CatalogEntry,
  CatalogInfo,
  CatalogOptions,
  CatalogProblem,
  CatalogResults,
  PublishedEntry,
  PublishOptions,
} from './catalog/types.js'
export { createHost } from './create-host.js'
export type { LockedPackage, Packages } from './dependencies/packages.js'
export type { Check, Finding } from './doctor/finding.js'
export { defaultHome, type Paths, resolvePaths } from './home.js'
export type { Host } from './host.js'
export type * from './install/types.js'
export type { ModuleTable } from './loading/modules.js'
export type { Endpoints } from './network.js'
export type { HostOptions } from './options.js'
export { listProfiles, type ProfileInfo, useProfile } from './profiles.js'
export type { Provenance } from './registry/addon-files.js'
export { type ImportedHome, type ImportOptions, importHome } from './replication/index.js'
export type {
  DirectorySource,
  GitHubSource,
  GitSource,
  NpmSource,
  Source,
  ZipSource,
} from './sources/source.js'
export type {
  Conversation,
  ConversationSummary,
  Conversations,
  StoredMessage,
} from './state/conversations.js'
export type { Keychain } from './state/secret-key.js'
export { ADDON_KEYS, addonKey } from './storage/addon-keys.js'
export { diskStorage } from './storage/disk.js'
export {
  type Format,
  type LocatedStore,
  placeOf,
  type Versioned,
  versioned,
} from './storage/format.js'
export { memoryStorage } from './storage/memory.js'
export type { Lease, LeaseOptions, Messages, Storage, Store } from './storage/storage.js'
export type { ConsentRequest, EnableOptions } from './supervisor/admission.js'
export type { Approvals } from './supervisor/approvals.js'
export type { Disclosure, ShownImplication } from './supervisor/disclosure.js'
export type { AddonInfo, AddonState } from './supervisor/listing.js'
export type { Policy } from './supervisor/policy.js'
export { withFile } from './tenant/documents.js'
export type { AddonFolder, FolderLayers } from './tenant/folders.js'
export type { HostLocale, LocaleScope } from './tenant/locale.js'
export type { TenantOptions } from './tenant/named-tenants.js'
export type { Feature } from './tenant/session.js'
export type { SettingInfo, SettingTab } from './tenant/setting-info.js'
export type { HostSettings } from './tenant/settings.js'
export type { CallOptions, ChatOptions, Tenant } from './tenant/tenant.js'
export type * from './upkeep/types.js'
export type { Upload } from './upkeep/uploads.js'
