export {
  AddonError,
  type I18nObject,
  isAddonError,
  Mode,
  type ModelItem,
  type OptionHandle,
  type OptionSpec,
} from '@addons/core'
export { BaseLLM } from './base-llm.js'
export type { ProviderSetting, ProviderSetup } from './setup.js'
