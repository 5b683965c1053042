import type { BaseAddon, ModelItem, OptionSpec } from '@addons/core/internal'
import type { OpenAI } from 'openai'
import type { SETTINGS, Setting } from './setup.js'

/** What the code that makes a request uses of a `BaseLLM`, where each member is described. */
export interface Provider extends BaseAddon {
  readonly [SETTINGS]: Map<string, Setting>
  requiresApiKey(): boolean
  hasConfig(key: string): boolean
  getConfig<Value = string>(key: string, fallback?: Value): Value
  getModelConfig<Value = string>(model: ModelItem, key: string): Value
  getEnvOverride(model: ModelItem, names: readonly string[]): string | undefined
  parseArgs(model: ModelItem): Record<string, unknown>
  getRemoteTools(): Record<string, OptionSpec>
  isRemoteToolEnabled(id: string): boolean
  supportsRemoteTool(model: ModelItem, id: string): boolean
  defineRemoteTool(id: string, model: ModelItem): object
  getClient(model?: ModelItem): Promise<OpenAI>
}
