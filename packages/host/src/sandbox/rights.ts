import { AddonError, type Contribution, Event, isRecord, type Link } from '@addons/core'
import type { Kernel } from '@addons/core/kernel'
import type { Permissions } from '@addons/core/manifest'
import { isDeclared } from './destinations.js'

/** A sandboxed add-on, and what it was granted. */
interface Asker {
  id: string
  permissions: Permissions
  kernel: Kernel
}

type Args = Record<string, unknown>
/** Gives the arguments that the host may act on, or throws. */
type Rule = (args: Args, asker: Asker) => Args

/** The points at which only one type of add-on may stand in for a built-in, as `enable` tells. */
const PROVIDER_TYPES = new Map([
  ['model', 'llm'],
  ['embedding', 'llm'],
  ['model-list', 'llm'],
  ['loader', 'loader'],
  ['vector_store', 'vector_store'],
  ['audio_input', 'audio_input'],
  ['audio_output', 'audio_output'],
  ['search_engine', 'web'],
  ['file_preview', 'file_preview'],
  ['agent', 'agent'],
])

const POINTS = new Set([
  ...PROVIDER_TYPES.keys(),
  ...['command', 'chat-command', 'subagent', 'event', 'bus', 'tick', 'verifier', 'watch-hook'],
  ...['tool', 'view', 'rail_view', 'route'],
])

/** These act only on what is the asker's own. */
const HARMLESS = [
  ...['setOption', 'alert', 'saveMedia', 'providers', 'workspace', 'approve'],
  ...['listWatches', 'cancelWatch', 'listSchedules', 'cancelSchedule'],
]

const RULES = new Map<string, Rule>([
  ...HARMLESS.map((service): [string, Rule] => [service, (args) => args]),
  ['complete', ({ prompt, system, model }) => ({ prompt: String(prompt), system, model })],
  ['call', ({ name, args }, asker) => ({ name: ownCommand(name, asker), args })],
  [
    'runSubagent',
    ({ name, prompt }, { id }) => ({ name: qualified(name, id, 'subagent'), prompt }),
  ],
  ['createSchedule', withoutTurn('prompt')],
  ['createWatch', withoutTurn('run_prompt')],
  ['invoke', ownProvider],
  ['dispatch', harmlessEvent],
  ['openUrl', declaredUrl],
  ['agent', agentAction],
])

/** A link through which an add-on gets no right that it lacks itself. What is not listed is denied. */
export function restrictLink(link: Link, asker: Asker): Link {
  return {
    ...link,
    values: () => withoutVariables(link, asker),
    async request(service, args, signal) {
      const rule = RULES.get(service)
      if (!rule || !isRecord(args)) throw denied(asker.id, `use the host's "${service}"`)
      return link.request(service, rule(args, asker), signal)
    },
  }
}

/** Throws if a sandboxed add-on may not make these. It binds each subagent's tools to that add-on. */
export function checkContributions(
  contributions: readonly Contribution[],
  { id, type }: { id: string; type: string },
): void {
  for (const { point, data } of contributions) {
    if (!POINTS.has(point) || !isRecord(data)) throw denied(id, `contribute at "${point}"`)
    const needed = PROVIDER_TYPES.get(point) ?? type
    if (needed !== type)
      throw denied(id, `contribute at "${point}"`, `Move that to an add-on of the type ${needed}.`)
    if (point === 'event' && data.early) throw denied(id, 'listen ahead of other add-ons')
    if (point === 'subagent')
      data.tools = [data.tools ?? []].flat().map((tool) => qualified(tool, id, 'command'))
  }
}

/** Whether an event carries a path that another add-on acts on, or another add-on's setting. */
export function isWithheld(event: unknown): boolean {
  const name = isRecord(event) ? String(event.name) : ''
  return name.startsWith('audio.') || name === Event.PLUGIN_OPTION_GET
}

/** An option's `env` is read by the host, and would hand over any variable that it names. */
function withoutVariables(link: Link, asker: Asker): ReadonlyMap<string, unknown> {
  const { id, permissions, kernel } = asker
  const values = new Map(link.values())
  for (const option of link.options()) {
    const named = [option.env ?? []].flat()
    const env = named.filter((name) => permissions.env?.includes(name))
    if (env.length < named.length)
      values.set(option.name, kernel.settings.read(id, { ...option, env }).value)
  }
  return values
}

function qualified(name: unknown, id: string, what: string): string {
  const text = String(name)
  if (!text.includes('/')) return `${id}/${text}`
  if (text.startsWith(`${id}/`)) return text
  throw denied(id, `use the ${what} ${text}, which is not its own`)
}

function ownCommands({ id, kernel }: Asker): string[] {
  return kernel.commands.list().flatMap(({ info }) => (info.addon === id ? [info.name] : []))
}

function ownCommand(name: unknown, asker: Asker): string {
  const { id, kernel } = asker
  const text = String(name)
  if (ownCommands(asker).includes(text) || text.startsWith(`${id}/`)) return text
  const declared = kernel.contributions<{ name: string }>('command')
  if (declared.some(({ addon, data }) => addon === id && data.name === text)) return `${id}/${text}`
  throw denied(id, `call ${text}, which is not its own command`)
}

function ownProvider(args: Args, { id, kernel }: Asker): Args {
  // The host would stage that file with its own rights.
  if (Object(args.args).path !== undefined)
    throw denied(
      id,
      'give a provider a file through the host',
      "Call its own provider's method directly.",
    )
  const named = kernel
    .contributions<{ name: string }>(String(args.point))
    .filter(({ data }) => data.name === args.name)
  if (named.every(({ addon }) => addon === id)) return args
  throw denied(id, `use the provider ${args.name}, which is not its own`)
}

function harmlessEvent({ name }: Args, { id }: Asker): Args {
  if (name === Event.MODELS_CHANGED) return { name }
  throw denied(id, `send the event ${name}`, 'Tell other add-ons with this.bus.emit().')
}

function declaredUrl({ url }: Args, { id, permissions }: Asker): Args {
  const address = URL.canParse(String(url)) ? new URL(String(url)) : undefined
  if (address?.protocol !== 'https:' && address?.protocol !== 'http:')
    throw denied(id, 'open that address', 'Give an http or https address.')
  const { hostname, port, protocol, href } = address
  const usualPort = protocol === 'https:' ? 443 : 80
  if (isDeclared(permissions.net ?? [], hostname, Number(port || usualPort))) return { url: href }
  throw denied(id, `open ${hostname}`, `Add "${hostname}" to permissions.net in its manifest.`)
}

/** A prompt runs as a turn with every add-on's commands. */
function withoutTurn(field: string): Rule {
  return (args, { id }) => {
    if (args[field] === undefined) return args
    throw denied(id, `have a "${field}" run for it`, 'Have one of its own commands or hooks run.')
  }
}

function agentAction(request: Args, asker: Asker): Args {
  const { action } = request
  const args = isRecord(request.args) ? request.args : {}
  if (action === 'prepare' || action === 'ask') return request
  if (action === 'call' && ownCommands(asker).includes(args.name as string)) return request
  if (action !== 'turn') throw denied(asker.id, `call ${args.name}, which is not its own command`)
  const { only } = args
  const isWanted = (name: string): boolean => !Array.isArray(only) || only.includes(name)
  return { ...request, args: { ...args, only: ownCommands(asker).filter(isWanted) } }
}

function denied(id: string, what: string, hint?: string): AddonError {
  return new AddonError('E_PERMISSION_DENIED', `${id} is sandboxed, and may not ${what}`, {
    hint:
      hint ??
      "No permission allows that. Do without it, or run it with the host's rights: no permissions in its manifest, and no --isolate.",
    addon: id,
  })
}
