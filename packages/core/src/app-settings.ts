import type { OptionSpec } from './options/spec.js'

/** The id under which the host's own settings are kept. */
export const APP = 'app'

/** The strictest model APIs refuse a request that has more tools. */
export const MOST_TOOLS = 128

/** The host's own settings. */
export interface AppSettings {
  /** The user's language, such as `en` or `pt-BR`. */
  lang: string
  /** The id of the theme. */
  theme: string
  /** The mode that a turn starts in. */
  mode: string
  /** The default model, as `provider/model`. */
  model: string
  /** The model that embeds, as `provider/model`. */
  embedding_model: string
  /** The models that see images. A final `*` matches any ending. */
  vision_models: string[]
  /** The model that describes images for one that cannot see them. */
  image_describe_model: string
  /** How long newly saved media and its links last. */
  media_retention_days: number
  /** The seconds that a command may take. */
  command_timeout: number
  /** The most characters of one result that a model gets. */
  max_result_chars: number
  /** The most model requests in one turn. */
  max_steps: number
  /** The tokens that a model can read. With 0, each model's window is found out. */
  context_window: number
  /** The most commands that a model is sent as a list. Past that, it searches them. */
  max_commands: number
  /** The Tools switch. When it is off, only inline commands are offered. */
  tools: boolean
  /** Whether models get native tools, and not the text `<tool>` syntax. */
  native_tools: boolean
  /** Whether a model reads a reply's `context` in place of its result. */
  reply_context: boolean
  /** Whether events and debug messages are logged. */
  debug: boolean
  /** When it is off, no add-on runs. */
  policy_enabled: boolean
  /** The only add-ons that may run. Empty means all. */
  policy_allow: string[]
  /** The add-ons that may not run. */
  policy_deny: string[]
  /** The sandboxed add-ons whose channels and workflows may use other add-ons. */
  policy_unbound: string[]
  /** The private hosts that tenants may set as addresses, and that the web loader reads for anyone. */
  policy_addresses: string[]
}

/** The host's own settings as options, by name. */
export const APP_OPTIONS: Record<keyof AppSettings, Omit<OptionSpec, 'name'>> = {
  lang: { type: 'text', value: 'en', description: 'Language, such as en or pt-BR' },
  theme: { type: 'text', value: 'dark', description: 'Theme id' },
  mode: { type: 'text', value: 'chat', description: 'Mode that a turn starts in' },
  model: { type: 'text', description: 'Default model, as provider/model' },
  embedding_model: { type: 'text', description: 'Embedding model, as provider/model' },
  vision_models: {
    type: 'bool_list',
    description: 'Models that see images, as provider/model; a final * matches any ending',
  },
  image_describe_model: {
    type: 'text',
    description: 'Model that describes images for one that cannot see them, as provider/model',
  },
  media_retention_days: {
    type: 'float',
    value: 30,
    min: 0.00001,
    max: 36_500,
    description: 'Days that newly saved media and its links last',
  },
  command_timeout: {
    type: 'float',
    value: 60,
    min: 0.01,
    description: 'Seconds a command may take',
  },
  max_result_chars: {
    type: 'int',
    value: 50_000,
    min: 1,
    description: 'Most characters of one result that a model gets',
  },
  max_steps: { type: 'int', value: 20, min: 1, description: 'Most model requests in one turn' },
  context_window: {
    type: 'int',
    value: 0,
    min: 0,
    description: 'Tokens that a model can read; 0 finds it out for each model',
  },
  max_commands: {
    type: 'int',
    value: 64,
    min: 0,
    max: MOST_TOOLS,
    description: 'Most commands that a model gets as a list; past that, it searches them',
  },
  tools: { type: 'bool', value: true, description: 'Offer commands; when off, only inline ones' },
  native_tools: {
    type: 'bool',
    value: true,
    description: 'Use native tool calls; when off, the text <tool> syntax',
  },
  reply_context: {
    type: 'bool',
    value: true,
    description: 'Give the model the context of replies',
  },
  debug: { type: 'bool', value: false, description: 'Log events and debug messages' },
  policy_enabled: {
    type: 'bool',
    value: true,
    description: 'Let add-ons run; when off, none does',
  },
  policy_allow: {
    type: 'bool_list',
    description: 'The only add-ons that may run; empty means all',
  },
  policy_deny: { type: 'bool_list', description: 'Add-ons that may not run' },
  policy_unbound: {
    type: 'bool_list',
    description: 'Sandboxed add-ons whose channels and workflows may use other add-ons',
  },
  policy_addresses: {
    type: 'bool_list',
    description: 'Private hosts that tenants and the web loader may reach, as host or host:port',
  },
}
