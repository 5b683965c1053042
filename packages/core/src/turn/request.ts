import { isRecord } from '../data.js'
import { Event } from '../events/event.js'
import type { ModelItem, ModelRequest } from '../model.js'
import { plain } from '../plain.js'
import type { Hooks } from './hooks.js'
import { portableSchema } from './portable-schema.js'
import { parseModel, withSystem } from './provider.js'
import { withTextTools } from './text-tools.js'
import type { Question } from './turn-state.js'

const ROLES: unknown[] = ['system', 'user', 'assistant', 'tool']

/** One model request, as the listeners of `BRIDGE_BEFORE` leave it. */
export async function buildRequest(
  hooks: Hooks,
  { system, tools, messages }: Question,
  nativeTools: boolean,
): Promise<ModelRequest> {
  const request: ModelRequest = {
    model: parseModel(hooks.ctx.model),
    messages: withSystem(system, nativeTools ? messages : withTextTools(messages)),
    tools: (nativeTools ? tools : []).map(({ name, description, parameters }) => ({
      name,
      description,
      parameters: portableSchema(parameters),
    })),
  }
  if (!hooks.kernel.events.listens(Event.BRIDGE_BEFORE)) return request
  // A copy, so that a change is to this request, and not to the conversation or to a command.
  const data = { context: plain(request), mode: hooks.ctx.mode, extra: {} }
  const { context } = await hooks.send(Event.BRIDGE_BEFORE, data)
  if (isRequest(context)) return context
  hooks.ignore(Event.BRIDGE_BEFORE, 'data.context')
  return request
}

export function isModelItem(value: unknown): value is ModelItem {
  return (
    hasText(value, 'provider') && hasText(value, 'id') && value.provider !== '' && value.id !== ''
  )
}

function isRequest({ model, messages, tools }: ModelRequest): boolean {
  return (
    isModelItem(model) &&
    isListOf(messages, isMessage) &&
    isListOf(tools, (tool) => hasText(tool, 'name') && isRecord(tool.parameters))
  )
}

function isMessage(value: unknown): boolean {
  return (
    hasText(value, 'content') &&
    ROLES.includes(value.role) &&
    typeof (value.name ?? '') === 'string' &&
    isListOf(value.toolCalls ?? [], (call) => hasText(call, 'arguments'))
  )
}

function isListOf(value: unknown, accepts: (item: unknown) => boolean): boolean {
  return Array.isArray(value) && value.every(accepts)
}

function hasText(value: unknown, field: string): value is Record<string, unknown> {
  return isRecord(value) && typeof value[field] === 'string'
}
