import { join, posix } from 'node:path'
import { AddonError, isRecord, resolveText } from '@addons/core/internal'
import {
  AGENT_PLUGINS_EXTENSION,
  AGENT_PLUGINS_SCHEMAS,
  type Manifest,
  type ManifestSetting,
} from '@addons/core/internal/manifest'
import { readFields } from './files.js'
import { ADDON_FOLDER, SERVER_FILE } from './layout.js'

const LONGEST_NAME = 64
const ROOT = `\${PLUGIN_ROOT}`
const SERVER_FIELDS = ['type', 'command', 'args', 'env', 'cwd', 'url', 'headers']

/** An add-on's id as a name that Agent Plugins allows. */
export function pluginName(id: string): string {
  return id
    .replace(/[._-]{2,}|_/g, '-')
    .slice(0, LONGEST_NAME)
    .replace(/[.-]$/, '')
}

/** The package's `plugin.json`. */
export async function pluginJson(
  { id, version, description, author, contact, repository }: Manifest,
  source: string,
  files: string[],
  extension: { server: string | undefined; settings: ManifestSetting[] },
): Promise<object> {
  const npm = files.includes('package.json') ? await readFields(join(source, 'package.json')) : {}
  const { email, www, repo } = isRecord(contact) ? contact : ({} as Record<string, unknown>)
  return {
    $schema: `${AGENT_PLUGINS_SCHEMAS}/plugin.schema.json`,
    name: pluginName(id),
    version,
    description: resolveText(description, 'en'),
    author: { name: author, email: ifText(email), url: ifText(www) },
    homepage: ifText(npm.homepage),
    repository: repository ?? ifText(repo),
    license: ifText(npm.license),
    ...(extension.settings.length > 0 && { extensions: { [AGENT_PLUGINS_EXTENSION]: extension } }),
  }
}

/** The package's `mcp.json`: the servers that the add-on ships, and `server`, which runs its code. */
export async function serversJson(
  { id, entrypoint }: Manifest,
  source: string,
  files: string[],
): Promise<{ json: object; server: string | undefined }> {
  const shipped = files.includes('mcp.json') ? await readFields(join(source, 'mcp.json')) : {}
  const servers = new Map(
    Object.entries(isRecord(shipped.mcpServers) ? shipped.mcpServers : {}).map(([name, server]) => [
      name,
      moved(name, server),
    ]),
  )
  let server = entrypoint.length > 0 ? pluginName(id) : undefined
  if (server !== undefined) {
    while (servers.has(server)) server += '-commands'
    servers.set(server, { type: 'stdio', command: 'node', args: [`${ROOT}/${SERVER_FILE}`] })
  }
  const $schema = `${AGENT_PLUGINS_SCHEMAS}/mcp.schema.json`
  return { json: { $schema, mcpServers: Object.fromEntries(servers) }, server }
}

/** A shipped server, with its paths following the add-on's files into their folder. */
function moved(name: string, server: unknown): object {
  const text = JSON.stringify(server)
  const unknown = isRecord(server)
    ? (Object.keys(server).find((field) => !SERVER_FIELDS.includes(field)) ??
      /\$\{(?!PLUGIN_(?:ROOT|DATA)\})[^}]*\}/.exec(text)?.[0])
    : text
  if (unknown !== undefined) {
    throw new AddonError(
      'E_EXPORT_FAILED',
      `The server "${name}" in mcp.json has ${unknown}, which Agent Plugins has no form for`,
      { hint: 'Take it out, or share the add-on with "addons pack".' },
    )
  }
  const root = `${ROOT}/${ADDON_FOLDER}`
  const fields = JSON.parse(text.replaceAll(ROOT, root))
  if (typeof fields.command !== 'string') return { type: 'streamable-http', ...fields }
  const follow = (path: string): string =>
    path.startsWith('.') ? `./${posix.join(ADDON_FOLDER, path)}` : path
  const cwd = follow(ifText(fields.cwd) ?? root)
  return { type: 'stdio', ...fields, command: follow(fields.command), cwd }
}

function ifText(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined
}
