import { isRecord, type Json } from '../data.js'
import { isAddonError } from '../errors.js'
import { Event } from '../events/event.js'
import type { Message, ModelItem, ModelRequest, ToolDefinition, Usage } from '../model.js'
import { plain } from '../plain.js'
import { WholeCharacters } from './characters.js'
import { Fitter } from './fitter.js'
import type { Hooks } from './hooks.js'
import { portableSchema } from './portable-schema.js'
import { addUsage, askModel, parseModel, withSystem } from './provider.js'
import { type MadeCall, TextToolReader, withTextTools } from './text-tools.js'
import type { TurnState } from './turn-state.js'

const NO_SUCH_MODEL = ['E_MODEL_MISSING', 'E_MODEL_UNKNOWN', 'E_PROVIDER_UNKNOWN'] as const
const ROLES: unknown[] = ['system', 'user', 'assistant', 'tool']

/** What one model request is made from. */
export interface Question {
  system: string
  tools: ToolDefinition[]
  messages: Message[]
  /** Shows the model's text as reasoning. */
  quiet?: boolean
}

/** What the model says to a question. If the stream fails, it holds what came until then. */
export class Answer {
  /** The latest request that was sent for it. */
  request: ModelRequest | undefined
  text = ''
  reason = 'stop'
  usage: Usage | undefined
  extra: Json | undefined
  readonly calls: MadeCall[] = []
}

/** Has the model answer, and asks again after each refusal that can be mended. */
export async function ask(
  turn: TurnState,
  hooks: Hooks,
  question: Question,
  answer = new Answer(),
): Promise<Answer> {
  const { kernel, pictures, parts, signal } = turn
  const { nativeTools } = turn.options
  const fitter = new Fitter(turn, question)
  const reader = !nativeTools && question.tools.length > 0 ? new TextToolReader() : undefined
  const whole = { text: new WholeCharacters(), reasoning: new WholeCharacters() }
  const show = (type: 'text' | 'reasoning', chunk: string): void => {
    const text = whole[type].feed(chunk)
    if (type === 'text') answer.text += text
    if (text) parts.push({ type: question.quiet ? 'reasoning' : type, text })
  }
  for (let begun = false; ; ) {
    let request: ModelRequest | undefined
    try {
      await pictures.describe(question.messages, hooks.ctx.model)
      const fitted = await fitter.fit(hooks.ctx.model)
      request = await pictures.attach(await buildRequest(hooks, fitted, nativeTools))
      answer.request = request
      for await (const part of askModel(kernel, request, signal)) {
        begun = true
        if (part.type === 'text') show('text', reader ? reader.feed(part.text) : part.text)
        else if (part.type === 'reasoning') show('reasoning', part.text)
        else if (part.type === 'tool-call') answer.calls.push(part.call)
        else if (part.type === 'finish')
          Object.assign(answer, { reason: part.reason, usage: part.usage, extra: part.extra })
        await parts.caughtUp()
      }
      show('text', reader?.end() ?? '')
      answer.calls.push(...(reader?.calls ?? []))
      addUsage(turn.usage, answer.usage)
      fitter.settle(request, answer.usage)
      return answer
    } catch (error) {
      // Asking again would repeat what the user has already been shown.
      if (begun || signal.aborted) throw error
      if (request && (await pictures.recover(error, request))) continue
      if (request && fitter.recover(error, request)) continue
      // An agent may name a model that is not there.
      const { model } = turn.hooks.ctx
      const isGone = NO_SUCH_MODEL.some((code) => isAddonError(error, code))
      if (!isGone || hooks.ctx.model === model) throw error
      kernel.reporter.log(
        'warn',
        `There is no model ${hooks.ctx.model}, so the agent uses ${model}`,
      )
      hooks.ctx.model = model
    }
  }
}

/** One model request, as the listeners of `BRIDGE_BEFORE` leave it. */
async function buildRequest(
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
  return ['provider', 'id'].every((field) => hasText(value, field) && value[field] !== '')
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
