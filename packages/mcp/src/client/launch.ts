import { realpath } from 'node:fs/promises'
import { isAbsolute, resolve } from 'node:path'
import { AddonError, OPTION_PLACEHOLDER, optionPlaceholder } from '@addons/core/internal'
import type { AddonFolder } from '@addons/host'
import { within } from '@addons/host/internal'
import type { ServerDefinition } from './definition.js'

/** Gives an option's value. */
export type ReadOption = (name: string) => unknown

const FOLDER_PLACEHOLDER = /\$\{(PLUGIN_ROOT|PLUGIN_DATA)\}/g
const PLACEHOLDER = new RegExp(`${OPTION_PLACEHOLDER.source}|${FOLDER_PLACEHOLDER.source}`, 'g')

/** The names of the options that a server is given. */
export function optionsUsedBy(definition: ServerDefinition): string[] {
  const templates = definition.type === 'stdio' ? definition.env : definition.headers
  return Object.values(templates).flatMap((template) =>
    [...template.matchAll(OPTION_PLACEHOLDER)].map(([, name]) => name as string),
  )
}

/** A server with a variable for each setting that an Agent Plugins package says it reads. */
export function withSettings(
  name: string,
  definition: ServerDefinition,
  manifest: AddonFolder['manifest'],
): ServerDefinition {
  if (definition.type !== 'stdio' || manifest?.agent_plugin?.server !== name) return definition
  const variables = (manifest.settings ?? []).map((setting) => [
    setting.env,
    optionPlaceholder(setting.name as string),
  ])
  return { ...definition, env: { ...definition.env, ...Object.fromEntries(variables) } }
}

/** Fills a server's placeholders in one pass, so that no value is itself read as one. */
export async function fillIn(
  definition: ServerDefinition,
  folder: AddonFolder | undefined,
  read: ReadOption,
): Promise<ServerDefinition> {
  if (definition.type !== 'stdio')
    return { ...definition, headers: fillValues(definition.headers, read, (text) => text) }
  const folders: Record<string, string> = folder
    ? { PLUGIN_ROOT: await realpath(folder.dir), PLUGIN_DATA: await realpath(folder.dataDir()) }
    : {}
  const expand = (text: string): string =>
    text.replace(FOLDER_PLACEHOLDER, (_, name: string) => folders[name] ?? noFolder(name))
  const root = folders.PLUGIN_ROOT ?? process.cwd()
  const { command, args, env, cwd = '.' } = definition
  const isOutside = isAbsolute(cwd)
  const base = cwd.startsWith('${PLUGIN_DATA') ? expand(cwd.slice(0, cwd.indexOf('}') + 1)) : root
  return {
    type: 'stdio',
    command: /^\.\.?[/\\]/.test(command) ? await inside(root, command) : command,
    args: args.map(expand),
    env: { ...fillValues(env, read, expand), ...folders },
    cwd: isOutside ? cwd : await inside(base, expand(cwd)),
  }
}

/** One that needs an option with no value is left out, for many servers take empty text as a value. */
function fillValues(
  templates: Record<string, string>,
  read: ReadOption,
  expand: (text: string) => string,
): Record<string, string> {
  const entries = Object.entries(templates).flatMap(([key, template]) => {
    let complete = true
    const filled = template.replace(PLACEHOLDER, (whole, option: string | undefined) => {
      if (option === undefined) return expand(whole)
      const value = read(option) ?? ''
      complete &&= value !== ''
      return typeof value === 'string' ? value : JSON.stringify(value)
    })
    return complete ? [[key, filled]] : []
  })
  return Object.fromEntries(entries)
}

async function inside(base: string, path: string): Promise<string> {
  const real = await realpath(resolve(base, path))
  if (within(base, real) !== undefined) return real
  throw new AddonError('E_UNSAFE_PATH', `${path} leads out of the add-on's folder`, {
    hint: "Keep the server's files in the add-on.",
  })
}

function noFolder(name: string): never {
  throw new AddonError('E_MCP_INVALID', `An add-on that has no folder cannot use ${name}`, {
    hint: 'Give an absolute path.',
  })
}
