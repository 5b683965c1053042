export {
  AddonError,
  type I18nObject,
  isAddonError,
  Mode,
  type ModelInfo,
  type ModelItem,
  type ModelPart,
  type ModelRequest,
  type OptionHandle,
  type OptionSpec,
} from '@addons/core/internal'
export type { EmbeddingModelV3, LanguageModelV3 } from '@ai-sdk/provider'
export type { AiSdkEmbeddingModel, AiSdkModel } from './ai-sdk/models.js'
export { BaseLLM } from './base-llm.js'
export { Capability } from './capabilities.js'
export type { Connection } from './connection.js'
export { modelFetch } from './model-fetch.js'
export type { ProviderSetting, ProviderSetup } from './setup.js'
export type { ProviderFactory } from './ways.js'
