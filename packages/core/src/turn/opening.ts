import { Event } from '../events/event.js'
import type { Hooks } from './hooks.js'
import { parseModel } from './provider.js'
import { isModelItem } from './request.js'

/** Sends the input events, and leaves the input in the ctx. False if a listener stopped it. */
export async function acceptInput(hooks: Hooks, input: string): Promise<boolean> {
  const { ctx } = hooks
  const { mode } = ctx
  ctx.input = input
  if ((await hooks.send(Event.INPUT_BEGIN, { mode, force: false, stop: false })).stop) return false
  await rewriteInput(hooks, Event.USER_SEND, {})
  if (await rewriteInput(hooks, Event.INPUT_BEFORE, { stop: false, silent: false })) return false
  await rewriteInput(hooks, Event.INPUT_ACCEPT, {})
  return true
}

/** Lets listeners choose the mode, the model and the names, and then change the ctx as a whole. */
export async function openCtx(hooks: Hooks): Promise<void> {
  const { ctx } = hooks
  ctx.mode = (await hooks.send(Event.MODE_BEFORE, { value: ctx.mode, prompt: ctx.input })).value
  const proposed = parseModel(ctx.model)
  const { model } = await hooks.send(Event.MODEL_BEFORE, { model: proposed, mode: ctx.mode })
  if (isModelItem(model)) ctx.model = `${model.provider}/${model.id}`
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
