import type { Ctx } from '../ctx.js'
import { AddonError } from '../errors.js'
import { suggest } from '../suggest.js'
import type { EventData } from './payloads.js'

/** The names of the events, as in `Event.CTX_END`. `docs/events.md` says who sends each. */
export const Event = {
  AI_NAME: 'ai.name',
  AGENT_PROMPT: 'agent.prompt',
  AUDIO_INPUT_RECORD_START: 'audio.input.record.start',
  AUDIO_INPUT_RECORD_STOP: 'audio.input.record.stop',
  AUDIO_INPUT_RECORD_TOGGLE: 'audio.input.record.toggle',
  AUDIO_INPUT_STOP: 'audio.input.stop',
  AUDIO_INPUT_TOGGLE: 'audio.input.toggle',
  AUDIO_INPUT_TRANSCRIBE: 'audio.input.transcribe',
  AUDIO_OUTPUT_STOP: 'audio.output.stop',
  AUDIO_OUTPUT_TOGGLE: 'audio.output.toggle',
  AUDIO_PLAYBACK: 'audio.playback',
  AUDIO_READ_TEXT: 'audio.read_text',
  BRIDGE_BEFORE: 'bridge.before',
  CMD_EXECUTE: 'cmd.execute',
  CMD_INLINE: 'cmd.inline',
  CMD_SYNTAX: 'cmd.syntax',
  CMD_SYNTAX_INLINE: 'cmd.syntax.inline',
  CTX_AFTER: 'ctx.after',
  CTX_BEFORE: 'ctx.before',
  CTX_BEGIN: 'ctx.begin',
  CTX_END: 'ctx.end',
  CTX_SELECT: 'ctx.select',
  DISABLE: 'disable',
  ENABLE: 'enable',
  FORCE_STOP: 'force.stop',
  INPUT_ACCEPT: 'input.accept',
  INPUT_BEFORE: 'input.before',
  INPUT_BEGIN: 'input.begin',
  MODE_BEFORE: 'mode.before',
  MODE_SELECT: 'mode.select',
  MODEL_BEFORE: 'model.before',
  MODEL_SELECT: 'model.select',
  MODELS_CHANGED: 'models.changed',
  PLUGIN_OPTION_GET: 'plugin.option.get',
  PLUGIN_SETTINGS_CHANGED: 'plugin.settings.changed',
  POST_PROMPT: 'post.prompt',
  POST_PROMPT_ASYNC: 'post.prompt.async',
  POST_PROMPT_END: 'post.prompt.end',
  PRE_PROMPT: 'pre.prompt',
  SETTINGS_CHANGED: 'settings.changed',
  SYSTEM_PROMPT: 'system.prompt',
  TOOL_OUTPUT_RENDER: 'tool.output.render',
  UI_ATTACHMENTS: 'ui.attachments',
  UI_VISION: 'ui.vision',
  USER_NAME: 'user.name',
  USER_SEND: 'user.send',
} as const

/** The name of any one event. */
export type EventName = (typeof Event)[keyof typeof Event]

/** One event on its way through the listeners. Comparing `name` narrows `data`. */
export type Event<N extends EventName = EventName> = {
  [Name in N]: {
    readonly name: Name
    /** Shared by all listeners, and read again by the sender. */
    data: EventData[Name]
    /** The turn or call that the event belongs to, if any. */
    readonly ctx: Ctx | undefined
    /** Set it to keep the event from later listeners. It does not cancel what the sender is doing. */
    stop: boolean
    readonly internal: boolean
    /** Counts the events and calls of one host. */
    readonly callId: number
  }
}[N]

/** What an event carries beside its data. */
export interface DispatchOptions {
  /** The turn or call that it belongs to. */
  ctx?: Ctx
  /** A flag for listeners, which they read as `event.internal`. */
  internal?: boolean
}

const KNOWN: ReadonlySet<unknown> = new Set(Object.values(Event))

/** Throws `E_EVENT_UNKNOWN`, naming the nearest event, unless there is one of this name. */
export function assertEventName(name: unknown): asserts name is EventName {
  if (KNOWN.has(name)) return
  const hint =
    typeof name === 'string'
      ? suggest(name.replaceAll('_', '.'), Object.values(Event))
      : 'Check the spelling of the Event constant.'
  throw new AddonError('E_EVENT_UNKNOWN', `There is no event ${JSON.stringify(name)}`, {
    hint: `${hint} For messages of your own, use the bus.`,
  })
}
