import {
  AddonError,
  COMMAND_POINT,
  type CommandData,
  type Effect,
  isRecord,
  type Progress,
  switchOf,
} from '@addons/core/internal'
import type { Host } from '@addons/host'
import { Hono } from 'hono'
import * as z from 'zod'
import type { ConsoleContext } from '../context.js'
import { body, streamItems } from '../http.js'
import { masked } from './chat/shown.js'

/** A command, switched on or not. */
export interface CommandRow {
  /** As its add-on declared it. */
  name: string
  description: string
  effect: Effect
  on: boolean
  /** Whether it has a switch. */
  switchable: boolean
  /** Whether a model may run it without a question, though it is destructive. */
  always: boolean
}

/** The commands of one enabled add-on. */
export interface CommandGroup {
  addon: string
  name: string
  /** Whether they fail until a setting is given. */
  unconfigured: boolean
  commands: CommandRow[]
}

/** What a run sends: any progress, then its result as text to show. */
export type RunItem = ({ type: 'progress' } & Progress) | { type: 'result'; text: string }

const Named = z.object({ addon: z.string(), name: z.string() })
const Switching = Named.extend({ on: z.boolean() })
const Run = Named.extend({
  args: z.custom<Record<string, unknown>>(isRecord, 'Expected an object').optional(),
  confirmed: z.boolean().optional(),
})

/** Lists, switches and runs commands. */
export function commandsApi({ host, broadcast }: ConsoleContext): Hono {
  return new Hono()
    .get('/', async (c) => c.json(await groups(host)))
    .get('/parameters', (c) => {
      const { addon = '', name = '' } = c.req.query()
      return c.json(find(host, addon, name).parameters as object)
    })
    .post('/switch', async (c) => {
      const { addon, name, on } = await body(c, Switching)
      await host.settings.set(addon, switchOf(name), on)
      broadcast('change')
      return c.json({ on })
    })
    .delete('/approval', async (c) => {
      const { addon, name } = await body(c, Named)
      await host.approvals.remove(`${addon}/${name}`)
      return c.json({})
    })
    .post('/run', async (c) => {
      const { addon, name, args, confirmed } = await body(c, Run)
      if (find(host, addon, name).effect === 'destructive' && !confirmed) {
        throw new AddonError('E_CONSENT_REQUIRED', `The command ${name} is destructive`, {
          hint: 'To run it, send "confirmed": true.',
        })
      }
      return streamItems<RunItem>(c, host, async (send, signal) => {
        let sent = Promise.resolve()
        const onProgress = (progress: Progress): void => {
          sent = sent.then(() => send({ type: 'progress', ...progress }))
        }
        const result = await host
          .call(`${addon}/${name}`, args, { signal, onProgress })
          .finally(() => sent)
        await send({ type: 'result', text: masked(host, result) })
      })
    })
}

function find(host: Host, addon: string, name: string): CommandData {
  const found = host
    .contributions(COMMAND_POINT)
    .find((command) => command.addon === addon && command.data.name === name)
  if (found) return found.data
  throw new AddonError('E_COMMAND_UNKNOWN', `There is no command "${addon}/${name}"`, {
    hint: 'Check its name, and that its add-on is enabled.',
  })
}

async function groups(host: Host): Promise<CommandGroup[]> {
  const byAddon = new Map<string, Map<string, CommandData>>()
  for (const { addon, data } of host.contributions(COMMAND_POINT)) {
    const commands = byAddon.get(addon) ?? new Map()
    // Of two with one name, the first is the one that is called.
    if (!commands.has(data.name)) commands.set(data.name, data)
    byAddon.set(addon, commands)
  }
  const found: CommandGroup[] = []
  for (const { id, name, state, enabled } of host.list()) {
    const commands = byAddon.get(id)
    if (!enabled || !commands) continue
    const settings = await host.settings.list(id)
    const switches = new Map(
      settings.filter(({ type }) => type === 'cmd').map((option) => [option.name, option.value]),
    )
    found.push({
      addon: id,
      name,
      unconfigured: state === 'unconfigured',
      commands: [...commands.values()].map(({ name, description, effect }) => ({
        name,
        description,
        effect,
        on: switches.get(switchOf(name)) !== false,
        switchable: switches.has(switchOf(name)),
        always: host.approvals.has(`${id}/${name}`),
      })),
    })
  }
  return found.sort((one, other) => one.name.localeCompare(other.name))
}
