export { ADDON_TYPE, askHost, BaseAddon, bringTexts } from './addon/base-addon.js'
export { BaseProvider } from './addon/provider-addon.js'
export { AddonError, type ErrorCode, type ErrorData, isAddonError } from './errors.js'
export { Event } from './events/event.js'
export { describeFix, type Fix, wordHint } from './fix.js'
export { fill, resolveText, type Text } from './i18n.js'
export type { DeclareContext, Kind } from './kind.js'
export type { ModelItem } from './model.js'
export type { PermissionKind } from './permission.js'
export {
  allow,
  definePoint,
  defineService,
  type HostService,
  type Implication,
  type Point,
} from './point.js'
