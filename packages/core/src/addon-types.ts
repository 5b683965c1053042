/** What `min_app_version` is compared with. It rises with each new author-facing export. */
export const API_LEVEL = '3.0.0'

/** Each add-on type, and the folder under `addons/` that it is installed in. */
export const TYPE_FOLDERS = {
  plugin: 'plugins',
  tool: 'tools',
  llm: 'llms',
  vector_store: 'vector_stores',
  file_preview: 'file_previews',
  loader: 'loaders',
  audio_input: 'audio_input',
  audio_output: 'audio_output',
  web: 'web',
  agent: 'agents',
  theme: 'themes',
  locale: 'locale',
} as const

/** One of the twelve built-in add-on types. */
export type AddonType = keyof typeof TYPE_FOLDERS

/** A type whose add-ons are files alone, with no code to run. */
export type StaticType = 'theme' | 'locale'

/** Whether add-ons of this type have no code, and so no entrypoint. */
export function isStaticType(type: string): type is StaticType {
  return type === 'theme' || type === 'locale'
}

/** The characters of an add-on's id. `isAddonId` applies the other rules too. */
export const ID_PATTERN = /^[a-z0-9][a-z0-9._-]*$/

const LONGEST_ID = 128
const UNUSABLE_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|\.$/

/** Why `text` cannot be an add-on's id, as the end of a sentence; undefined if it can. */
export function idFault(text: string): string | undefined {
  if (text.length > LONGEST_ID) return `is longer than ${LONGEST_ID} characters`
  if (!ID_PATTERN.test(text)) {
    return 'must be lowercase letters, digits, ".", "_" and "-", and start with a letter or digit'
  }
  if (text === 'app') return "is reserved for the host's own settings"
  if (UNUSABLE_ON_WINDOWS.test(text)) return 'cannot be the name of a folder on Windows'
  return undefined
}

/** Whether `text` can be an add-on's id, and so the name of its folder on any system. */
export function isAddonId(text: string): boolean {
  return typeof text === 'string' && idFault(text) === undefined
}

const STATIC_FILES = {
  theme: /^(app\.css|app\.xml|chat\.css)$/i,
  locale: /^locale\.[^/]+\.ini$/i,
}

/** Where a theme or locale pack keeps its files: `theme/` or `locale/` if it has one, else `''`. */
export function staticRoot(type: StaticType, files: readonly string[]): string {
  const folder = `${type}/`
  const inside = files.find((file) => file.toLowerCase().startsWith(folder))
  return inside?.slice(0, folder.length) ?? ''
}

/** Those of an add-on's `files` that make up its theme or its translations, in any letter case. */
export function staticFiles(type: StaticType, files: readonly string[]): string[] {
  const root = staticRoot(type, files)
  return files.filter(
    (file) => file.startsWith(root) && STATIC_FILES[type].test(file.slice(root.length)),
  )
}
