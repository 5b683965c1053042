import { Event } from '../events/event.js'
import { definePoint } from '../point.js'
import type { Attached } from './attachments.js'
import type { Hooks } from './hooks.js'
import { nameOf, requireModel } from './provider.js'
import { isModelItem } from './request.js'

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

/** Sends the first input event. False if a listener stopped it. */
export async function beginInput(hooks: Hooks): Promise<boolean> {
  const { mode } = hooks.ctx
  return !(await hooks.send(Event.INPUT_BEGIN, { mode, force: false, stop: false })).stop
}

/** The first shortcut that takes the input. It is asked before listeners can reword that. */
export async function findShortcut(
  { kernel, ctx }: Hooks,
  input: string,
  signal: AbortSignal,
): Promise<Shortcut | undefined> {
  for (const point of kernel.contributions(SHORTCUT_POINT)) {
    // It leads to handlers that have time limits of their own.
    const options = { ctx, signal, timeoutMs: Number.POSITIVE_INFINITY }
    const shortcut = await point.invoke<Shortcut | undefined>({ input }, options)
    if (shortcut) return shortcut
  }
  return undefined
}

/** Sends the events that may rewrite the ctx's input. False if a listener stopped it. */
export async function acceptInput(hooks: Hooks, attached: readonly Attached[]): Promise<boolean> {
  const attachments = attached.map(({ name, mime, data }) => ({ name, mime, data }))
  const media = attachments.length > 0 ? { multimodal_ctx: { attachments } } : {}
  await rewriteInput(hooks, Event.USER_SEND, {})
  const flags = { stop: false, silent: false }
  if (await rewriteInput(hooks, Event.INPUT_BEFORE, { ...flags, ...media })) return false
  await rewriteInput(hooks, Event.INPUT_ACCEPT, media)
  return true
}

/** Lets listeners choose the mode, the model and the names, and then change the ctx as a whole. */
export async function beginCtx(hooks: Hooks, signal: AbortSignal): Promise<void> {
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
