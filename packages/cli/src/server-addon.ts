import { join, resolve } from 'node:path'
import { API_LEVEL, optionPlaceholder } from '@addons/core/internal'
import { type Permissions, parseManifest } from '@addons/core/internal/manifest'
import { isForNode } from '@addons/host/internal'
import { checkServer, MCP_FILE } from '@addons/mcp/client'
import { usageError } from './outcome.js'

/** What `mcp add` is given. */
export interface ServerInput {
  id: string
  command: string[]
  url?: string
  env?: string[]
  secret?: string[]
  header?: string[]
  sandbox?: boolean
  read?: string[]
  write?: string[]
  net?: string[]
}

/** A code-free add-on that holds one server. No value is in its files: those are settings. */
export interface ServerAddon {
  files: Record<string, object>
  values: Record<string, string>
  /** What it may do, if it is to be sandboxed. */
  permissions: Permissions | undefined
}

const VARIABLE = /^[A-Za-z_]\w*$/
const SOUNDS_SECRET = /key|token|secret|pass|credential|auth/i
const URL_WITH_PASSWORD = /:\/\/[^/\s]*:[^/\s]*@/

/** Where the source of an added server is kept, for `sync` to install it from. */
export function sourceFolder(home: string, id: string): string {
  return join(home, 'mcp-servers', id)
}

/** Checks what was given, and makes the add-on of it. */
export function serverAddon(input: ServerInput): ServerAddon {
  const { id, command, url, env = [], secret = [], header = [] } = input
  checkUsage(input)
  const settings = new Map<string, object>()
  const values = new Map<string, string>()
  const declare = (name: string, fields: object, value?: string): [string, string] => {
    if (settings.has(name)) throw usageError(`${name} is given twice`, { hint: 'Give it once.' })
    settings.set(name, { name, type: 'text', ...fields })
    if (value !== undefined) values.set(name, value)
    return [name, optionPlaceholder(name)]
  }
  const variables = [
    ...secret.map((name) => declare(name, { secret: true, required: true, env: name })),
    ...env.map((pair) => {
      const [name, value] = split(pair, '=', '--env', 'NAME=value')
      return declare(
        name,
        { secret: SOUNDS_SECRET.test(name) || URL_WITH_PASSWORD.test(value) },
        value,
      )
    }),
  ]
  const headers = header.map((line) => {
    const [name, value] = split(line, ':', '--header', '"Name: value"')
    const template = secret.reduce(
      (text, key) => text.replaceAll(`\${${key}}`, optionPlaceholder(key)),
      value,
    )
    return template === value
      ? declare(name, { secret: true }, value.trim())
      : [name, template.trim()]
  })
  const [program = '', ...args] = command
  const server =
    url === undefined
      ? // It runs where it was added, so that its arguments mean what they did in the shell.
        {
          command: /[/\\]/.test(program) ? resolve(program) : program,
          args,
          env: Object.fromEntries(variables),
          cwd: process.cwd(),
        }
      : { url, headers: Object.fromEntries(headers) }
  checkServer({ name: id, server })
  const permissions = permissionsOf(input, server.command)
  const manifest = {
    manifest_version: 1,
    id,
    type: 'plugin',
    name: id,
    description: `The tools of the MCP server ${id}.`,
    version: '1.0.0',
    min_app_version: API_LEVEL,
    author: 'addons mcp add',
    contact: 'none',
    settings: [...settings.values()],
    permissions,
  }
  parseManifest(manifest)
  return {
    files: { 'manifest.json': manifest, [MCP_FILE]: { mcpServers: { [id]: server } } },
    values: Object.fromEntries(values),
    permissions,
  }
}

function permissionsOf(
  { sandbox, read, write, net, secret }: ServerInput,
  program: string | undefined,
): Permissions | undefined {
  if (!(sandbox || read || write || net)) return undefined
  if (program === undefined) {
    throw usageError('--sandbox, --read, --write and --net are for a command', {
      hint: 'Leave them out, for nothing of a remote server runs here.',
    })
  }
  const lists = {
    read: read?.map((path) => resolve(path)),
    write: write?.map((path) => resolve(path)),
    net,
    env: secret,
    run: isForNode(program) ? undefined : [program],
  }
  return Object.fromEntries(Object.entries(lists).filter(([, items]) => items))
}

function checkUsage({ command, url, env, secret = [], header = [] }: ServerInput): void {
  const isRemote = url !== undefined
  if (isRemote === command.length > 0) {
    throw usageError('A server needs either a command or a --url', {
      hint: 'Put the command last, as in: addons mcp add files -- npx -y some-server',
    })
  }
  if (isRemote ? env : header.length > 0)
    throw usageError('--env is for a command, and --header for a --url', {
      hint: 'Leave the other out.',
    })
  if (!secret.every((name) => VARIABLE.test(name))) {
    throw usageError('--secret takes the name of a variable, and no value', {
      hint: 'Set that variable, or give the value afterwards with: addons config set',
    })
  }
  const unused = secret.find(
    (name) => isRemote && !header.some((line) => line.includes(`\${${name}}`)),
  )
  if (unused) {
    throw usageError(`No header uses the secret ${unused}`, {
      hint: `Add, in single quotes: --header 'Authorization: Bearer \${${unused}}'`,
    })
  }
}

/** Its error does not repeat the text, which may be a secret. */
function split(text: string, separator: string, flag: string, form: string): [string, string] {
  const at = text.indexOf(separator)
  if (at < 1)
    throw usageError(`A ${flag} is not in the form ${form}`, { hint: `Write ${flag} ${form}.` })
  return [text.slice(0, at).trim(), text.slice(at + 1)]
}
