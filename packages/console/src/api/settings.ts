import { APP, type ErrorData, isRecord } from '@addons/core/internal'
import type { AddonInfo, Host, SettingInfo, SettingTab } from '@addons/host'
import { Hono } from 'hono'
import * as z from 'zod'
import type { ConsoleContext } from '../context.js'
import { body, errorResponse } from '../http.js'
import { choiceLists } from './setting-choices.js'

export type { SettingInfo, SettingTab }

/** An add-on that has options. */
export type SettingsOwner = Pick<AddonInfo, 'id' | 'name' | 'description' | 'enabled'> & {
  /** Whether an option must be set or corrected. */
  problem: boolean
}

/** All that one form shows. */
export interface SettingsForm {
  settings: SettingInfo[]
  tabs: SettingTab[]
}

/** A refused save. */
export interface SaveError extends ErrorData {
  fields?: Record<string, ErrorData>
}

const Values = z.custom<Record<string, unknown>>(isRecord, 'Expected an object of values by name')

/** Reads and writes settings. No answer holds a secret. */
export function settingsApi(context: ConsoleContext): Hono {
  const { host, broadcast } = context
  const choices = choiceLists(context)
  const formOf = async (id: string): Promise<SettingsForm> => ({
    settings: await host.settings.list(id),
    tabs: await host.settings.tabs(id),
  })
  return new Hono()
    .get('/', async (c) => c.json(await owners(host)))
    .get('/choices/:list', async (c) =>
      c.json(await choices(c.req.param('list'), c.req.query('scope'))),
    )
    .get('/:id', async (c) => c.json(await formOf(c.req.param('id'))))
    .patch('/:id', async (c) => {
      const id = c.req.param('id')
      const values = changesIn(await body(c, Values), await host.settings.list(id))
      const fields = await host.settings.check(id, values)
      const [first] = Object.values(fields)
      if (first) return errorResponse(c, { ...first, fields } as SaveError)
      if (Object.keys(values).length > 0) await host.settings.update(id, values)
      broadcast('change')
      return c.json(await formOf(id))
    })
    .post('/:id/reset', async (c) => {
      await host.settings.reset(c.req.param('id'))
      broadcast('change')
      return c.json(await formOf(c.req.param('id')))
    })
    .post('/:id/press', async (c) => {
      const { name } = await body(c, z.object({ name: z.string() }))
      await host.settings.press(c.req.param('id'), name)
      return c.json({})
    })
}

/** Null unsets an option. An empty secret is a field that nobody filled in, so it changes nothing. */
function changesIn(
  values: Record<string, unknown>,
  settings: SettingInfo[],
): Record<string, unknown> {
  const secrets = new Set(settings.filter(({ secret }) => secret).map(({ name }) => name))
  return Object.fromEntries(
    Object.entries(values)
      .filter(([name, value]) => value !== '' || !secrets.has(name))
      .map(([name, value]) => [name, value ?? undefined]),
  )
}

async function owners(host: Host): Promise<SettingsOwner[]> {
  const found = new Map<string, SettingsOwner>()
  for (const { id, name, description, enabled } of host.list()) {
    if (id === APP || found.has(id)) continue
    // One broken add-on must not hide the others. The list of add-ons shows its error.
    const settings = await host.settings.list(id).catch(() => [])
    if (settings.length === 0) continue
    const problem = settings.some((setting) => setting.problem)
    found.set(id, { id, name, description, enabled, problem })
  }
  return [...found.values()].sort((one, other) => one.name.localeCompare(other.name))
}
