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
  multimodal_ctx?: unknown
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
  'agent.prompt': Value
  'ai.name': Value
  'audio.input.record.start': NoData
  'audio.input.record.stop': NoData
  'audio.input.record.toggle': { state?: boolean; auto?: boolean }
  'audio.input.stop': NoData
  'audio.input.toggle': Value<boolean>
  'audio.input.transcribe': { path: string }
  'audio.output.stop': Partial<Value<boolean>>
  'audio.output.toggle': Partial<Value<boolean>>
  'audio.playback': { audio_file: string }
  'audio.read_text': { text: string; cache_file?: string }
  'bridge.before': { context: ModelRequest; mode?: Mode; extra?: Record<string, unknown> }
  'cmd.execute': Execution
  'cmd.inline': Execution
  'cmd.syntax': Syntax
  'cmd.syntax.inline': Syntax
  'ctx.after': NoData
  'ctx.before': NoData
  'ctx.begin': NoData
  'ctx.end': NoData
  'ctx.select': Value
  disable: Value
  enable: Value
  'force.stop': NoData
  'input.accept': Input
  'input.before': Input & { stop?: boolean; silent?: boolean }
  'input.begin': { mode?: Mode; force?: boolean; stop?: boolean }
  'mode.before': Value<Mode> & { prompt?: string }
  'mode.select': Value<Mode>
  'model.before': { model: ModelItem; mode?: Mode }
  'model.select': Value
  'models.changed': NoData
  'plugin.option.get': { name: string; value?: unknown }
  'plugin.settings.changed': { id?: string }
  'post.prompt': Prompt
  'post.prompt.async': Prompt
  'post.prompt.end': Prompt
  'pre.prompt': Prompt
  'settings.changed': NoData
  'system.prompt': Prompt
  'tool.output.render': { tool: string; content: unknown; html?: string; multiple?: boolean }
  'ui.attachments': ValueInMode<boolean>
  'ui.vision': ValueInMode<boolean>
  'user.name': Value
  'user.send': ValueInMode
}
