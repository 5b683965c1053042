import { Event } from '../events/event.js'
import { definePoint } from '../point.js'
import { isModelItem } from './ask.js'
import { type Attached, readAttachments } from './attachments.js'
import type { Hooks } from './hooks.js'
import { quoteMaterial } from './material.js'
import { nameOf, requireModel } from './provider.js'
import type { TurnState } from './turn-state.js'
import type { FinishReason } from './types.js'

/** Its handlers get `{ input }` as the user wrote it, and give a `Shortcut` or nothing. */
export const SHORTCUT_POINT = definePoint<object, { input: string }, Shortcut | undefined>(
  'turn.shortcut',
)

/** A reply that ends the turn with no model request, or a prompt to take the input's place. */
export type Shortcut = { reply: string } | { prompt: string }

/** Whether a message is `/new` and nothing else. Phones capitalise what people type. */
export function isNewCommand(message: string): boolean {
  return /^\s*\/new\s*$/i.test(message)
}

/** Takes the input, and gives its attachments. It gives a reason if the turn ends here, where nothing is stored. */
export async function receive(turn: TurnState, input: string): Promise<Attached[] | FinishReason> {
  const { hooks, options, signal } = turn
  const { internal, attachments: files = [], readDocument } = options
  const { ctx } = hooks
  ctx.input = input
  const begin = { mode: ctx.mode, force: false, stop: false }
  if (!internal && (await hooks.send(Event.INPUT_BEGIN, begin)).stop) return 'refused'
  let attached: Attached[]
  try {
    // What a listener makes of the input must not choose a chat command that the sender could not.
    const shortcut = internal ? undefined : await findShortcut(turn, input)
    if (shortcut && 'reply' in shortcut) {
      ctx.output = shortcut.reply
      if (shortcut.reply) turn.parts.push({ type: 'text', text: shortcut.reply })
      return 'stop'
    }
    if (shortcut) ctx.input = shortcut.prompt
    attached = await readAttachments(files, readDocument, signal)
  } catch (error) {
    if (signal.aborted) return 'cancelled'
    throw error
  }
  if (internal) return attached
  const attachments = attached.map(({ name, mime, data }) => ({ name, mime, data }))
  const media = attachments.length > 0 ? { multimodal_ctx: { attachments } } : {}
  await rewriteInput(hooks, Event.USER_SEND, {})
  const flags = { stop: false, silent: false }
  if (await rewriteInput(hooks, Event.INPUT_BEFORE, { ...flags, ...media })) return 'refused'
  await rewriteInput(hooks, Event.INPUT_ACCEPT, media)
  return attached
}

/** `/new`, or else the first shortcut that takes the input. */
async function findShortcut(turn: TurnState, input: string): Promise<Shortcut | undefined> {
  if (turn.options.onNew && isNewCommand(input)) {
    await turn.options.onNew()
    return { reply: 'This is a new conversation.' }
  }
  for (const point of turn.kernel.contributions(SHORTCUT_POINT)) {
    // It leads to handlers that have time limits of their own.
    const options = {
      ctx: turn.hooks.ctx,
      signal: turn.signal,
      timeoutMs: Number.POSITIVE_INFINITY,
    }
    const shortcut = await point.invoke<Shortcut | undefined>({ input }, options)
    if (shortcut) return shortcut
  }
  return undefined
}

/** Attachments join the input last, so that a listener which rewords it cannot lose them. */
export async function addAttachments(turn: TurnState, attached: Attached[]): Promise<void> {
  const { ctx } = turn.hooks
  const documents = attached.flatMap(({ name, text }) => (text ? { source: name, text } : []))
  if (documents.length > 0) ctx.input = quoteMaterial(ctx.input, documents)
  const images = attached.filter(({ text }) => !text)
  if (images.length > 0) ctx.input = await turn.pictures.keep(ctx.input, images)
}

/** Lets listeners choose the mode, the model and the names, and then change the ctx as a whole. */
export async function beginCtx({ hooks, signal }: TurnState): Promise<void> {
  const { ctx } = hooks
  ctx.mode = (await hooks.send(Event.MODE_BEFORE, { value: ctx.mode, prompt: ctx.input })).value
  const proposed = await requireModel(hooks.kernel, ctx.model, signal)
  const { model } = await hooks.send(Event.MODEL_BEFORE, { model: proposed, mode: ctx.mode })
  if (isModelItem(model)) ctx.model = nameOf(model)
  else hooks.ignore(Event.MODEL_BEFORE, 'data.model')
  ctx.inputName = (await hooks.send(Event.USER_NAME, { value: ctx.inputName })).value
  ctx.outputName = (await hooks.send(Event.AI_NAME, { value: ctx.outputName })).value
  await hooks.send(Event.CTX_BEGIN, {})
  await hooks.send(Event.CTX_BEFORE, {})
}

/** A listener may rewrite `data.value` or `ctx.input`. Gives whether it set `data.stop`. */
async function rewriteInput(
  hooks: Hooks,
  name: typeof Event.USER_SEND | typeof Event.INPUT_BEFORE | typeof Event.INPUT_ACCEPT,
  fields: object,
): Promise<boolean> {
  const { input, mode } = hooks.ctx
  const data = await hooks.send(name, { ...fields, value: input, mode })
  if (data.value !== input) hooks.ctx.input = data.value
  return 'stop' in data && data.stop === true
}
