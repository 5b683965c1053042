import {
  AddonError,
  COMMAND_POINT,
  type CommandInfo,
  type Json,
  MCP_SERVER_INFO_POINT,
  own,
  suggest,
  type ToolDefinition,
  type ToolSelector,
} from '@addons/core/internal'
import type { Tenant } from '@addons/host'
import { listWorkflows } from '../workflows/index.js'
import { workflowOutput } from './apps.js'
import { type Arguments, argumentsOf, schemaOf } from './function-schema.js'
import { type Offer, WORKFLOW } from './offer.js'
import { chosenAmong, selection, type Use } from './selection.js'

type Tool = Offer & Omit<CommandInfo, 'name'>
type ServerInfo = { addon: string; name: string; tools: string[] }

/** Model APIs take 64 characters, and a number may follow. */
const LONGEST_NAME = 60

/** Commands (`plugin`), the tools of MCP servers (`api`) and workflows. */
export async function toolOffers(host: Tenant): Promise<Tool[]> {
  const commands = host.contributions(COMMAND_POINT)
  const served = await servedTools(
    host,
    new Set(commands.map(({ addon, data }) => `${addon}/${data.name}`)),
  )
  const workflows = await listWorkflows(host)
  return [
    ...commands.map(({ addon, data: { name, description, parameters, effect } }): Tool => {
      const value = `${addon}/${name}`
      const scopes = [served.has(value) ? 'api' : 'plugin']
      return { value, label: value, scopes, addon, description, parameters, effect }
    }),
    ...workflows.map(({ addon, name, description, inputs }): Tool => {
      const value = `${addon}/${WORKFLOW}${name}`
      const parameters = schemaOf(
        Object.fromEntries(
          inputs.map((input) => [input.name, { ...input, type: typeof input.default }]),
        ),
      )
      return {
        value,
        label: value,
        scopes: ['workflow'],
        addon,
        description,
        parameters,
        effect: 'write',
      }
    }),
  ]
}

/** The chosen tools, as functions for a model. */
export async function toolSchemas(use: Use): Promise<ToolDefinition[]> {
  const { value, scope } = await selection(use, 'array[tools]')
  const offers = await toolOffers(use.host)
  return [...byName(value)].map(([name, selector]) => {
    const tool = chosenAmong(use, offers, keyOf(selector), scope)
    const description = selector.tool_description || tool.description
    return { name, description, parameters: argumentsOf(selector, tool.parameters) }
  })
}

/** Calls a chosen tool as a model would, so a destructive one needs approval. */
export async function callTool(
  use: Use,
  { name, args }: { name: string; args: Record<string, unknown> },
): Promise<unknown> {
  const { host, signal } = use
  const { value, scope } = await selection(use, 'array[tools]')
  const chosen = byName(value)
  const selector = chosen.get(name)
  if (!selector) {
    throw new AddonError(
      'E_COMMAND_UNKNOWN',
      `"${name}" is not among the tools chosen for "${use.option}"`,
      {
        hint: suggest(String(name), chosen.keys()),
      },
    )
  }
  const tool = chosenAmong(use, await toolOffers(host), keyOf(selector), scope)
  const all = {
    ...checked(name, argumentsOf(selector, tool.parameters), args),
    ...selector.tool_configuration,
  }
  if (tool.scopes.includes('workflow')) return workflowOutput(use, selector.tool_name, all)
  const offered = [{ ...tool, name: tool.value }]
  const call = { name: tool.value, arguments: JSON.stringify(all) }
  const { reply, error } = await host.runToolCall(call, { offered, signal })
  if (error) throw new AddonError(error.code, error.message, error)
  return reply?.result
}

/** The arguments with their defaults. Their types are for the tool to check. */
function checked(
  tool: string,
  { properties, required }: Arguments,
  args: Record<string, unknown>,
): Record<string, unknown> {
  const given = new Map(Object.entries(args).filter(([, value]) => value != null))
  const faults = [...given].flatMap(([name, value]) => {
    const property = own(properties, name)
    if (!property) return `"${name}" is not one of its parameters`
    const choices = property.enum as Json[] | undefined
    return !choices || choices.includes(value as Json)
      ? []
      : `"${name}" must be one of ${choices.join(', ')}`
  })
  for (const [name, property] of Object.entries(properties)) {
    if (given.has(name)) continue
    if (property.default !== undefined) given.set(name, property.default)
    else if (required.includes(name) && own(args, name) === undefined)
      faults.push(`"${name}" is missing`)
    else if (required.includes(name)) given.set(name, null)
  }
  if (faults.length === 0) return Object.fromEntries(given)
  throw new AddonError(
    'E_ARGUMENTS_INVALID',
    `The arguments of ${tool} are wrong: ${faults.join('; ')}`,
    {
      hint: `Its parameters are: ${Object.keys(properties).join(', ') || 'none'}.`,
    },
  )
}

/** Gives each a name that is distinct, and valid for model APIs. */
function byName(selectors: ToolSelector[]): Map<string, ToolSelector> {
  const named = new Map<string, ToolSelector>()
  for (const selector of selectors) {
    const base = selector.tool_name.replace(/[^\w-]/g, '_').slice(0, LONGEST_NAME)
    let name = base
    for (let count = 2; named.has(name); count++) name = `${base}_${count}`
    named.set(name, selector)
  }
  return named
}

/** Of `organisation/plugin/provider`, the last part is the add-on. */
function keyOf({ provider_id, tool_name }: ToolSelector): string {
  return `${provider_id.split('/').at(-1)}/${tool_name}`
}

async function servedTools(host: Tenant, commands: Set<string>): Promise<Set<string>> {
  const servers = (await host.contributions(MCP_SERVER_INFO_POINT)[0]?.invoke<ServerInfo[]>()) ?? []
  return new Set(
    servers.flatMap(({ addon, name, tools }) =>
      tools.map((tool) => {
        // A tool whose name was taken has its server's in front.
        const renamed = `${addon}/${name}.${tool}`
        return commands.has(renamed) ? renamed : `${addon}/${tool}`
      }),
    ),
  )
}
