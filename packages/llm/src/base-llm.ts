import {
  ADDON_TYPE,
  assertFunction,
  BaseAddon,
  type MaybePromise,
  MODEL_POINT,
  type ModelInfo,
  type ModelItem,
  type ModelRequest,
  type OptionSpec,
  type Undo,
} from '@addons/core/internal'
import type { BaseEmbedding } from '@llamaindex/core/embeddings'
import type { LLM } from '@llamaindex/core/llms'
import type { OpenAI } from 'openai'
import type { AiSdkEmbeddingModel, AiSdkModel } from './ai-sdk/models.js'
import { cancellableFetch } from './cancellable.js'
import { assertProviderName, type Capability, FACTORIES } from './capabilities.js'
import { type Connection, connectionOf, NO_KEY } from './connection.js'
import { embedAll } from './embeddings.js'
import { argumentsOf, environmentOf, settingFor } from './per-model.js'
import { bare, optionOf, schemaOf } from './settings.js'
import { type ProviderSetup, REMOTE, SETTINGS, type Setting } from './setup.js'
import { askDirectly, askMade, directEmbedder, type ProviderFactory } from './ways.js'

const NAME_KEY = 'provider.name'

/** An add-on that provides language models. Its `id` is the `provider` of `provider/model`. */
export class BaseLLM extends BaseAddon {
  /** Objects of one add-on share their settings only if they have the same. By default, `id`. */
  configId = ''

  /** What it offers, which is checked when it loads. By default, all that it implements. */
  type: Capability[] = []

  /** What `setup()` declared, for the host that runs it. */
  readonly [SETTINGS] = new Map<string, Setting>()
  /** The providers that it has factories for. */
  readonly [FACTORIES] = new Set<string>()

  /** The manifest `type` that this base class serves. */
  get [ADDON_TYPE](): string {
    return 'llm'
  }

  /** Declares the provider's settings, and how it is reached. Like the constructor, it reads none. */
  setup(): ProviderSetup {
    return {}
  }

  /** Whether `setup()` declares `openai_compatible`. */
  isOpenaiCompatible(): boolean {
    return this.setup().openai_compatible === true
  }

  /** Whether an OpenAI-compatible model is asked through the Responses API. By default, none is. */
  usesResponsesApi(_model: ModelItem): boolean {
    return false
  }

  /** Whether no request is made until `api_key` is set. Override it if that depends on a setting. */
  requiresApiKey(): boolean {
    const { require_api_key, settings } = this.setup()
    return require_api_key ?? settings?.api_key !== undefined
  }

  /** What its options' names start with, when its add-on has several objects. */
  getConfigId(): string {
    return this.configId || this.id
  }

  /** The translation of `provider.name`, else `name`. */
  getName(): string {
    const translated = this.trans(NAME_KEY)
    return translated === NAME_KEY ? this.name : translated
  }

  /** Each setting's option by its key, translated where it says `use_locale`. It holds no set value. */
  getSettingsSchema(): Record<string, OptionSpec> {
    return schemaOf(this, 'settings')
  }

  /** Whether `setup()` declares a setting. */
  hasConfig(key: string): boolean {
    return this[SETTINGS].has(bare(key))
  }

  /** A setting's value, or `fallback` if it is empty. One under `extra` goes by its own key. */
  getConfig<Value = string>(key: string, fallback?: Value): Value {
    if (fallback !== undefined && !this.hasConfig(key)) return fallback
    const value = this.getOptionValue<Value>(optionOf(this, key).name)
    return value === undefined || value === '' ? (fallback ?? value) : value
  }

  /** Stores a setting, such as a refreshed key. The add-on is not re-created. */
  async setConfig(key: string, value: unknown): Promise<void> {
    await this.setOptionValue(optionOf(this, key).name, value)
  }

  /** A setting's value for one model: the operator's `model_env`, else `getConfig(key)`. */
  getModelConfig<Value = string>(model: ModelItem, key: string): Value {
    return settingFor(this, model, key) as Value
  }

  /** The first of the variables that the operator's `model_env` gives a model. */
  getEnvOverride(model: ModelItem, names: readonly string[]): string | undefined {
    const given = environmentOf(this, model)
    return names.map((name) => given.get(name)).find((value) => value !== undefined)
  }

  /** The arguments that the operator's `model_args` gives a model. */
  parseArgs(model: ModelItem): Record<string, unknown> {
    return argumentsOf(this, model)
  }

  /** The checked `api_base` and `api_key`, of one model if it is given. */
  getConnection(model?: ModelItem): Connection {
    return connectionOf(this, model)
  }

  /** What the constructor of a LlamaIndex class for OpenAI's API takes, an LLM or an embedding. */
  prepareOpenaiCompatibleArgs(model: ModelItem): Connection & { model: string } {
    const { baseURL, apiKey } = this.getConnection(model)
    const given = this.parseArgs(model)
    const additionalSessionOptions = {
      ...Object(given.additionalSessionOptions),
      fetch: cancellableFetch,
    }
    const args = { ...given, additionalSessionOptions }
    // Without a key, those classes would read OPENAI_API_KEY.
    return { ...args, model: model.id, baseURL, apiKey: apiKey || NO_KEY }
  }

  /** The options of `remote_tools` by key: switches and their parameters. */
  getRemoteToolsSchema(): Record<string, OptionSpec> {
    return schemaOf(this, 'remote_tools')
  }

  /** Those of them that switch a tool. */
  getRemoteTools(): Record<string, OptionSpec> {
    const all = Object.entries(this.getRemoteToolsSchema())
    return Object.fromEntries(all.filter(([key]) => this[SETTINGS].get(REMOTE + key)?.tool))
  }

  /** The value of one of `remote_tools`, or `fallback` if it is empty. */
  getRemoteToolConfig<Value = string>(key: string, fallback?: Value): Value {
    return this.getConfig(REMOTE + key, fallback)
  }

  /** Stores the value of one of `remote_tools`. */
  setRemoteToolConfig(key: string, value: unknown): Promise<void> {
    return this.setConfig(REMOTE + key, value)
  }

  /** Whether a remote tool is switched on. */
  isRemoteToolEnabled(id: string): boolean {
    return this.getRemoteToolConfig<boolean>(id) === true
  }

  /** Switches a remote tool. */
  setRemoteToolEnabled(id: string, enabled: boolean): Promise<void> {
    return this.setRemoteToolConfig(id, enabled)
  }

  /** Whether a model can use a remote tool. By default, every model can use each that is declared. */
  supportsRemoteTool(_model: ModelItem, id: string): boolean {
    return this[SETTINGS].get(REMOTE + id)?.tool === true
  }

  /** What joins a request's tools for a remote tool that is on, in the words of the API or the AI SDK. */
  defineRemoteTool(id: string, _model: ModelItem): object {
    return { type: id }
  }

  /** Override it to give an AI SDK language model. */
  aiSdk(_model: ModelItem): MaybePromise<AiSdkModel | undefined> {
    return undefined
  }

  /** Override it to give an AI SDK embedding model. */
  aiSdkEmbeddings(_model: ModelItem): MaybePromise<AiSdkEmbeddingModel | undefined> {
    return undefined
  }

  /** A LlamaIndex LLM. Override it to give your own; by default it wraps either of the other ways. */
  llama(model: ModelItem): MaybePromise<LLM> {
    return import('./llamaindex/llm.js').then(({ toLlamaLLM }) =>
      toLlamaLLM((request, signal) => askDirectly(this, request, signal), model),
    )
  }

  /** A LlamaIndex embedding. Override it to give your own; by default it wraps either of the other ways. */
  llamaEmbeddings(model: ModelItem): MaybePromise<BaseEmbedding> {
    return import('./llamaindex/embedding.js').then(({ toLlamaEmbedding }) =>
      toLlamaEmbedding(async (texts) => embedAll(await directEmbedder(this, model), texts)),
    )
  }

  /** Serves the models of the provider `name`, or with `default`, of every provider that nothing else serves. */
  addProviderFactory(name: string, factory: ProviderFactory): Undo {
    assertProviderName(name)
    assertFunction(`The factory for "${name}"`, factory)
    this[FACTORIES].add(name)
    return this.contribute(MODEL_POINT, { name }, async (request: ModelRequest, { signal }) =>
      askMade(this, await factory(request.model), request, signal),
    )
  }

  /**
   * The models on offer. By default, those that an OpenAI-compatible server lists, else none.
   * `wanted` is a model that is about to be used: the list is then that of its own server.
   */
  getModels(wanted?: ModelItem): MaybePromise<ModelInfo[]> {
    if (!this.isOpenaiCompatible()) return []
    return import('./openai/models.js').then(({ listModels }) => listModels(this, wanted))
  }

  /** An `openai` client that knows only `getConnection(model)`. OpenAI-compatible requests use it. */
  async getClient(model?: ModelItem): Promise<OpenAI> {
    const connection = this.getConnection(model)
    const { createClient } = await import('./openai/client.js')
    return createClient(connection)
  }
}
