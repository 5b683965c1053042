import { type AddonType, TYPE_FOLDERS } from '../addon-types.js'

const ALIASES: Record<AddonType, string[]> = {
  plugin: ['plugins'],
  tool: ['tools'],
  llm: ['provider', 'providers', 'llm_provider', 'llm_providers'],
  vector_store: ['vector_stores'],
  file_preview: ['file_previews'],
  loader: ['loaders', 'data_loader', 'data_loaders'],
  audio_input: ['audio_in', 'input_provider', 'input_providers'],
  audio_output: ['audio_out', 'output_provider', 'output_providers'],
  web: ['web_provider', 'web_providers', 'web_search'],
  agent: ['agents'],
  theme: ['themes'],
  locale: ['locales', 'translation', 'translations'],
}

export const BUILT_IN_TYPES = Object.keys(TYPE_FOLDERS) as AddonType[]

/** The type that `text` is a spelling or an alias of, among ours and the app's own `types`. */
export function canonicalType(text: string, types: readonly string[] = []): string | undefined {
  const name = fold(text)
  return (
    types.find((type) => fold(type) === name) ??
    BUILT_IN_TYPES.find((type) => type === name || ALIASES[type].includes(name))
  )
}

function fold(text: string): string {
  return text.trim().toLowerCase().replace(/[- ]/g, '_')
}
