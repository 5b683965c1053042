import type { OptionSpec } from './options/spec.js'

/** The id under which the host's own settings are kept. */
export const APP = 'app'

/** The host's own settings. */
export interface AppSettings {
  lang: string
  theme: string
  mode: string
  model: string
  embedding_model: string
  vision_models: string[]
  image_describe_model: string
  media_retention_days: number
  command_timeout: number
  max_result_chars: number
  max_steps: number
  tools: boolean
  native_tools: boolean
  reply_context: boolean
  debug: boolean
  policy_enabled: boolean
  policy_allow: string[]
  policy_deny: string[]
}

const OPTIONS: Record<keyof AppSettings, Omit<OptionSpec, 'name'>> = {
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
}

export const APP_OPTIONS: readonly OptionSpec[] = Object.entries(OPTIONS).map(([name, option]) => ({
  name,
  ...option,
}))
