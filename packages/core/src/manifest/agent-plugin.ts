import * as z from 'zod'
import { API_LEVEL, isAddonId } from '../addon-types.js'
import { isRecord, type Json } from '../data.js'
import { digestFiles } from '../integrity/digest.js'
import { PLUGIN_FILE, readManifestFile } from '../integrity/manifest-file.js'
import { selectFiles } from '../integrity/select.js'
import { describeIssue, faultsError, faultsOf } from './faults.js'
import type { Manifest } from './types.js'
import { toSemver, versionOfFiles } from './version.js'

/** Where the schemas of Agent Plugins 1.0.0 are said to be. It is a name, and is never fetched. */
export const AGENT_PLUGINS_SCHEMAS = 'https://agent-plugins.org/schemas/1.0.0'

/** Our key in the `extensions` of a `plugin.json`. It lists the settings that one server reads as variables. */
export const AGENT_PLUGINS_EXTENSION = 'dev.addons'

const text = z.string().optional()

const extensionSchema = z.object({
  server: z.string(),
  settings: z.array(
    z.object({ name: z.string(), type: z.string(), env: z.string() }).catchall(z.custom<Json>()),
  ),
})

// The standard has a client pass over an `extensions` that is no object.
const extensionsSchema = z.preprocess(
  (value) => (isRecord(value) ? value : {}),
  z.object({ [AGENT_PLUGINS_EXTENSION]: extensionSchema.optional() }),
)

const pluginSchema = z.object({
  $schema: z.literal(`${AGENT_PLUGINS_SCHEMAS}/plugin.schema.json`),
  name: z
    .string()
    .regex(
      /^(?!.*(--|\.\.))[a-z0-9]([a-z0-9.-]{0,62}[a-z0-9])?$/,
      'must be 1 to 64 lowercase letters, digits, "." and "-", with a letter or digit at each end and no "--" or ".."',
    ),
  version: text,
  description: text,
  author: z.strictObject({ name: text, email: text, url: text }).optional(),
  homepage: text,
  repository: text,
  license: text,
  keywords: z.array(z.string()).optional(),
  extensions: extensionsSchema.optional(),
})

/** Checks the `plugin.json` in `dir`, and presents it as the manifest of a plugin without code. */
export async function readAgentPlugin(dir: string, excluded: readonly string[]): Promise<Manifest> {
  const { file, value } = await readManifestFile(dir, PLUGIN_FILE)
  const result = pluginSchema.safeParse(value, { error: describeIssue, reportInput: true })
  if (!result.success) throw faultsError(file, faultsOf(result.error.issues))

  const { name, version = '', description, author, homepage, repository } = result.data
  const extension = result.data.extensions?.[AGENT_PLUGINS_EXTENSION]
  const ignored = Object.keys(value).filter((key) =>
    key === 'extensions' ? !isRecord(value[key]) : !Object.hasOwn(pluginSchema.shape, key),
  )
  return {
    manifest_version: 1,
    // The standard allows "app" and "con", which no add-on can be called.
    id: isAddonId(name) ? name : `plugin-${name}`,
    type: 'plugin',
    name,
    description: description?.trim() || name,
    version: toSemver(version) ?? versionOfFiles(await digestOutside(dir, excluded)),
    min_app_version: API_LEVEL,
    author: author?.name?.trim() || 'Unknown',
    contact: author?.email || author?.url || homepage || repository || 'Unknown',
    ...(repository && { repository }),
    entrypoint: [],
    // A package.json in it is its servers' own affair.
    external_dependencies: [],
    ...(extension && { settings: extension.settings }),
    agent_plugin: { ignored, ...(extension && { server: extension.server }) },
  }
}

async function digestOutside(dir: string, excluded: readonly string[]): Promise<string> {
  const isOwn = (file: string): boolean => !excluded.some((folder) => file.startsWith(`${folder}/`))
  return digestFiles(dir, (await selectFiles(dir)).filter(isOwn))
}
