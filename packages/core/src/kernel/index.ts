export {
  type CallContext,
  createContext,
  currentContext,
  detached,
  inContext,
  type TenantRules,
  waitingStarters,
  withContext,
} from '../context.js'
export { holdsInstance, instantiate, typeOf } from '../runtime/instantiate.js'
export { openLocal } from '../runtime/local-backend.js'
export {
  type AttachedContribution,
  type Attachment,
  type AttachmentScope,
  CHANGE_POINT,
  type Change,
} from './attachment.js'
export type { Bus } from './bus.js'
export type { Command, Commands } from './commands.js'
export { Kernel } from './kernel.js'
export { memoryChoices } from './memory-choices.js'
export { findProvider } from './mount.js'
export { MASK } from './redactor.js'
export { type Described, registrationOf } from './registration.js'
export type { LogRecord } from './reporter.js'
export { closed } from './running-call.js'
export type { Service } from './services.js'
export { type Configurable, namesOf, type Setting } from './settings.js'
export type { Slot } from './slot.js'
export type * from './types.js'
