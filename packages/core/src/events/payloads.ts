import type { CmdRequest, CmdSyntax } from '../command.js'
import type { Mode } from '../ctx.js'
import type { ModelItem, ModelRequest } from '../model.js'

type NoData = Record<string, unknown>

interface Value<T = string> {
  value: T
}

interface ValueInMode<T = string> extends Value<T> {
  mode?: Mode
}

interface Input extends ValueInMode {
  /** What is attached to the message, if anything is. */
  multimodal_ctx?: { attachments: { name: string; mime: string; data: Uint8Array }[] }
}

interface Prompt extends ValueInMode {
  /** Whether the request continues a turn with the results of commands. */
  reply?: boolean
  internal?: boolean
  is_expert?: boolean
}

interface Syntax {
  /** The commands that the model will be offered. Append, remove or reword them. */
  cmd: CmdSyntax[]
  prompt?: string
  mode?: Mode
  is_expert?: boolean
}

interface Execution {
  /** The one call that this event is about. */
  commands: CmdRequest[]
}

/** The payload of each event. */
export interface EventData {
  /** The message is about to go to an agent. */
  'agent.prompt': Value
  /** The name on the model's messages. */
  'ai.name': Value
  /** The app should begin recording. */
  'audio.input.record.start': NoData
  /** The app should end recording. */
  'audio.input.record.stop': NoData
  /** Begin or end recording. */
  'audio.input.record.toggle': { state?: boolean; auto?: boolean }
  /** Stop listening at once. */
  'audio.input.stop': NoData
  /** Switch audio input. */
  'audio.input.toggle': Value<boolean>
  /** Transcribe this file. */
  'audio.input.transcribe': { path: string }
  /** Stop speaking. */
  'audio.output.stop': Partial<Value<boolean>>
  /** Switch audio output. */
  'audio.output.toggle': Partial<Value<boolean>>
  /** The app should play this file. */
  'audio.playback': { audio_file: string }
  /** Speak this text. */
  'audio.read_text': { text: string; cache_file?: string }
  /** One request, just before it goes to the model. */
  'bridge.before': { context: ModelRequest; mode?: Mode; extra?: Record<string, unknown> }
  /** A call, sent to its command's owner alone. */
  'cmd.execute': Execution
  /** The same, when the Tools switch is off. */
  'cmd.inline': Execution
  /** The commands on offer, to append to, remove or reword. */
  'cmd.syntax': Syntax
  /** The same, when the Tools switch is off. */
  'cmd.syntax.inline': Syntax
  /** The model has answered, or failed to. */
  'ctx.after': NoData
  /** The last event before the prompt is built. */
  'ctx.before': NoData
  /** The ctx is filled in. */
  'ctx.begin': NoData
  /** The turn is over. */
  'ctx.end': NoData
  /** The turn is in another conversation than the last, which has this id. */
  'ctx.select': Value
  /** The add-on with this id is about to be disabled. */
  disable: Value
  /** The add-on with this id was enabled. */
  enable: Value
  /** The turn was cancelled. */
  'force.stop': NoData
  /** The message was accepted. */
  'input.accept': Input
  /** The place to rewrite or refuse a message. */
  'input.before': Input & { stop?: boolean; silent?: boolean }
  /** A message has come. `stop` refuses it. */
  'input.begin': { mode?: Mode; force?: boolean; stop?: boolean }
  /** The mode of this turn. */
  'mode.before': Value<Mode> & { prompt?: string }
  /** The setting `mode` has a new value. */
  'mode.select': Value<Mode>
  /** The model of this turn. */
  'model.before': { model: ModelItem; mode?: Mode }
  /** The setting `model` has a new value. */
  'model.select': Value
  /** A model provider was enabled, reloaded or disabled. */
  'models.changed': NoData
  /** Whoever knows `name` writes its `value`. Nothing of ours sends it. */
  'plugin.option.get': { name: string; value?: unknown }
  /** An operator changed the settings of this add-on. */
  'plugin.settings.changed': { id?: string }
  /** The system prompt, just before commands are gathered. */
  'post.prompt': Prompt
  /** The system prompt, after commands are gathered. */
  'post.prompt.async': Prompt
  /** The last word on the system prompt: the place to append an instruction. */
  'post.prompt.end': Prompt
  /** The system prompt as the app gave it, for each request. */
  'pre.prompt': Prompt
  /** The host's own settings were changed. */
  'settings.changed': NoData
  /** The system prompt, after `pre.prompt`. */
  'system.prompt': Prompt
  /** A visible call has a result. `html` goes to the app unescaped. */
  'tool.output.render': { tool: string; content: unknown; html?: string; multiple?: boolean }
  /** Whether the console's chat takes attachments. */
  'ui.attachments': ValueInMode<boolean>
  /** Whether to show that images are understood. Nothing of ours sends it. */
  'ui.vision': ValueInMode<boolean>
  /** The name on the user's message. */
  'user.name': Value
  /** The message as it was typed. */
  'user.send': ValueInMode
}
