// The points, and the services behind `this.host`, that add-ons of every type have.

import { APPROVE_SERVICE, COMMAND_POINT } from '../command.js'
import { BUS_POINT, EVENT_POINT, TICK_POINT } from '../declaration.js'
import { type DispatchOptions, Event, type EventName } from '../events/event.js'
import {
  allow,
  defineService,
  type HostService,
  type Point,
  type Provided,
  type ProviderInfo,
} from '../point.js'
import { MCP_SERVER_POINT, SKILL_POINT, WORKFLOW_POINT } from '../shipped.js'

type Setting = { name: string; value: unknown }
type Dispatch = { name: EventName; data?: unknown; options?: DispatchOptions }
type Invocation = { point: string; name: string; args?: unknown; timeoutMs?: number }
type Completion = { prompt: string; system?: string; model?: string }

/** The points that need no kind to list them. */
export const BASE_POINTS: readonly Point[] = [
  ...[COMMAND_POINT, EVENT_POINT, BUS_POINT, TICK_POINT],
  ...[MCP_SERVER_POINT, SKILL_POINT, WORKFLOW_POINT],
]

export const SET_OPTION = defineService<Setting, void>('setOption', { sandbox: allow })

/** The service behind `host.settings.set`. */
export const SET_APP_SETTING = defineService<Setting, void>('setAppSetting')

/** The service behind `host.alert`. */
export const ALERT = defineService<{ message: string }, void>('alert', { sandbox: allow })

export const PROVIDERS = defineService<{ point: string }, ProviderInfo[]>('providers', {
  sandbox: allow,
})

export const COMPLETE = defineService<Completion, string>('complete', {
  sandbox: ({ prompt, system, model }) => ({ prompt: String(prompt), system, model }),
})

export const DISPATCH = defineService<Dispatch>('dispatch', {
  sandbox: ({ name }, { deny }) =>
    name === Event.MODELS_CHANGED
      ? { name }
      : deny(`send the event ${name}`, 'Tell other add-ons with this.bus.emit().'),
})

export const CALL = defineService<{ name: string; args?: unknown }>('call', {
  sandbox({ name: given, args }, { id, commands, contributions, deny }) {
    const name = String(given)
    if (commands().includes(name) || name.startsWith(`${id}/`)) return { name, args }
    if (contributions(COMMAND_POINT).some(({ addon, data }) => addon === id && data.name === name))
      return { name: `${id}/${name}`, args }
    return deny(`call ${name}, which is not its own command`)
  },
})

export const INVOKE = defineService<Invocation>('invoke', {
  sandbox(request, { id, contributions, deny }) {
    const { name, args } = request
    const point = String(request.point)
    // The host would stage that file with its own rights.
    if (Object(args).path !== undefined)
      deny('give a provider a file through the host', "Call its own provider's method directly.")
    if (
      contributions<Provided>(point).some(({ addon, data }) => data.name === name && addon !== id)
    )
      deny(`use the provider ${name}, which is not its own`)
    return { ...request, point }
  },
})

/** The service behind `host.runSubagent`. */
export const RUN_SUBAGENT = defineService<{ name: string; prompt: string }, string>('runSubagent', {
  feature: 'subagents() from @addons/features/subagents',
  sandbox: ({ name, prompt }, { qualify }) => ({ name: qualify(name, 'subagent'), prompt }),
})

/** The service behind `host.openUrl`. */
export const OPEN_URL = defineService<{ url: string }, void>('openUrl', {
  sandbox({ url }, { mayConnect, deny }) {
    const address = URL.canParse(String(url)) ? new URL(String(url)) : undefined
    if (address?.protocol !== 'https:' && address?.protocol !== 'http:')
      return deny('open that address', 'Give an http or https address.')
    const { hostname, port, protocol, href } = address
    if (mayConnect(hostname, Number(port || (protocol === 'https:' ? 443 : 80))))
      return { url: href }
    return deny(`open ${hostname}`, `Add "${hostname}" to permissions.net in its manifest.`, {
      permission: 'net',
      value: hostname,
    })
  },
})

export const BASE_SERVICES: readonly HostService[] = [
  ...[SET_OPTION, SET_APP_SETTING, ALERT, OPEN_URL, DISPATCH],
  ...[CALL, PROVIDERS, INVOKE, COMPLETE, RUN_SUBAGENT, APPROVE_SERVICE],
]
