import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { AddonError, isRecord, messageOf, own } from '@addons/core/internal'
import { parseJson } from '@addons/core/internal/json'
import type { ConsentDetail } from '@addons/host'

/** The file in which an add-on lists its servers. */
export const MCP_FILE = 'mcp.json'

/** How to reach a server. Its placeholders are not filled yet. */
export type ServerDefinition =
  | { type: 'stdio'; command: string; args: string[]; env: Record<string, string>; cwd?: string }
  | { type: 'streamable-http'; url: string; headers: Record<string, string> }

/** A server as it was written. `strict` holds it to the letter of Agent Plugins. */
export interface ServerEntry {
  name: string
  server: unknown
  strict?: boolean
}

const SCHEMA = 'https://agent-plugins.org/schemas/1.0.0/mcp.schema.json'
const FIELDS = {
  stdio: ['type', 'command', 'args', 'env', 'cwd'],
  'streamable-http': ['type', 'url', 'headers'],
}
const HTTP_NAMES = ['streamable-http', 'http', 'streamableHttp']
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/
const IN_PACKAGE = /^(\.\/|\$\{PLUGIN_(ROOT|DATA)\}(\/|$))/
const HINT = 'Write { "mcpServers": { "<name>": { "command": "…", "args": [] } } }.'

/** The entries of a folder's `mcp.json`. Without `$schema`, it is read as desktop clients read theirs. */
export async function readServers(dir: string): Promise<ServerEntry[]> {
  const source = { file: MCP_FILE, code: 'E_MCP_INVALID', hint: HINT } as const
  const file = await parseJson(await readFile(join(dir, MCP_FILE)), source)
  if (!isRecord(file) || !isRecord(file.mcpServers))
    throw invalid(`${MCP_FILE} has no "mcpServers" object`)
  const strict = file.$schema !== undefined
  if (strict && file.$schema !== SCHEMA)
    throw invalid(`The $schema of ${MCP_FILE} is not ${SCHEMA}`)
  const extra = Object.keys(file).find((key) => key !== '$schema' && key !== 'mcpServers')
  if (strict && extra) throw invalid(`${MCP_FILE} has the unknown field "${extra}"`)
  return Object.entries(file.mcpServers)
    .filter(([, server]) => strict || !isRecord(server) || server.disabled !== true)
    .map(([name, server]) => ({ name, server, strict }))
}

/** A server's command line or its URL, for people. */
export function targetOf(definition: ServerDefinition): string {
  if (definition.type !== 'stdio') return definition.url
  const words = [definition.command, ...definition.args]
  return words.map((word) => (/^\S+$/.test(word) ? word : JSON.stringify(word))).join(' ')
}

/** A line for each server of a folder's `mcp.json`. What cannot be read will not run, and is left out. */
export async function describeServers({ dir }: { dir: string }): Promise<ConsentDetail[]> {
  const entries = await readServers(dir).catch(() => [])
  return entries.flatMap((entry) => {
    try {
      return { label: 'MCP server', text: targetOf(checkServer(entry)) }
    } catch {
      return []
    }
  })
}

/** Checks one server, or throws `E_MCP_INVALID`. */
export function checkServer({ name, server, strict = false }: ServerEntry): ServerDefinition {
  try {
    if (!isRecord(server)) throw new Error('it is not an object')
    const type = typeOf(server, strict)
    const unknown = Object.keys(server).find((key) => !FIELDS[type].includes(key))
    if (strict && unknown) throw new Error(`it has the unknown field "${unknown}"`)
    return type === 'stdio' ? checkProgram(server, strict) : checkRemote(server)
  } catch (error) {
    throw invalid(`The MCP server "${name}" cannot be used: ${messageOf(error)}`)
  }
}

function typeOf({ type, url }: Record<string, unknown>, strict: boolean): ServerDefinition['type'] {
  if (type === 'stdio' || type === 'streamable-http') return type
  if (!strict && type === undefined) return url === undefined ? 'stdio' : 'streamable-http'
  if (!strict && HTTP_NAMES.includes(type as string)) return 'streamable-http'
  if (type === 'sse') throw new Error('the transport "sse" is not supported; use "streamable-http"')
  throw new Error('its type must be "stdio" or "streamable-http"')
}

function checkProgram(server: Record<string, unknown>, strict: boolean): ServerDefinition {
  const { command, args = [], cwd } = server
  if (typeof command !== 'string' || command === '') throw new Error('it has no command')
  if (strict && !command.startsWith('./') && /[\s/\\]/.test(command))
    throw new Error('its command must be one bare name, or a path that starts with "./"')
  if (!Array.isArray(args) || !args.every((arg) => typeof arg === 'string'))
    throw new Error('its args are not a list of texts')
  if (cwd !== undefined && (typeof cwd !== 'string' || (strict && !IN_PACKAGE.test(cwd))))
    throw new Error(
      'its cwd must start with "./", or with the placeholder of PLUGIN_ROOT or PLUGIN_DATA',
    )
  const env = texts(server, 'env', strict)
  const reserved = Object.keys(env).find((key) => /^PLUGIN_(ROOT|DATA)$/i.test(key))
  if (reserved) throw new Error(`its env sets ${reserved}, which the host sets`)
  return { type: 'stdio', command, args, env, cwd }
}

function checkRemote(server: Record<string, unknown>): ServerDefinition {
  const { url } = server
  if (typeof url !== 'string' || !URL.canParse(url)) throw new Error('its url is not a URL')
  const { protocol, hostname, username, password } = new URL(url)
  if (protocol !== 'https:' && !(protocol === 'http:' && LOOPBACK.test(hostname)))
    throw new Error('its url must use HTTPS, unless it is on this machine')
  if (username || password) throw new Error('its url holds a password, which belongs in a header')
  const headers = texts(server, 'headers', true)
  if (!Object.keys(headers).every((name) => HEADER_NAME.test(name)))
    throw new Error('one of its headers has a name that HTTP does not allow')
  return { type: 'streamable-http', url, headers }
}

function texts(
  server: Record<string, unknown>,
  field: string,
  strict: boolean,
): Record<string, string> {
  const values = own(server, field) ?? {}
  const allowed = strict ? ['string'] : ['string', 'number', 'boolean']
  if (!isRecord(values) || !Object.values(values).every((value) => allowed.includes(typeof value)))
    throw new Error(`its ${field} must be an object of texts`)
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, String(value)]))
}

function invalid(message: string): AddonError {
  return new AddonError('E_MCP_INVALID', message, { hint: HINT })
}
