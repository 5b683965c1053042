import type { Ctx, Message, OptionFields, OptionType } from '@addons/core/internal'
import type { InnerTurnOptions, InnerTurnResult, Preset } from '@addons/core/internal/turn'
import type { BaseTool, ToolCallLLM } from '@llamaindex/core/llms'

/** One setting of a section. `default` is another spelling of `value`. */
export interface AgentOption extends OptionFields {
  /** The type of the option. */
  type: OptionType
  /** Another spelling of `value`. */
  default?: unknown
}

/** The settings of one role. Each is the option `<section>.<key>`. */
export interface AgentSection {
  /** The title of its tab. By default, its name. */
  label?: string
  /** Its settings, by key. */
  options: Record<string, AgentOption>
}

/** An agent's settings by section. `__prompt__` is the default of the option `prompt`. */
export interface AgentSchema {
  /** The agent's own system prompt. */
  __prompt__?: string
  [section: string]: AgentSection | string | undefined
}

/** The prompt of a run, with and without what the app and add-ons added to it. */
export interface Prompts {
  /** The agent's own: its option `prompt`. */
  rawPrompt: string
  /** That, and the additions. */
  systemPrompt: string
}

/** What both ways to run are given. */
export interface AgentContext extends Prompts {
  /** The user's message, as the listeners of `AGENT_PROMPT` left it. */
  input: string
  /** The conversation before it. */
  history: readonly Message[]
  /** As `provider/model`. */
  model: string
  /** The values that stand in for settings. Pass it to `getOption`. */
  preset: Preset
  /** The most model requests of the whole run. */
  maxSteps: number
  /** Aborts when the run is cancelled or ends. */
  signal: AbortSignal
  /** A copy of the turn's ctx. */
  ctx: Ctx
}

/** What `run` is given. */
export interface AgentRun extends AgentContext {
  /** Takes a turn on the host. `system` defaults to `systemPrompt`, and gets the security rule. */
  turn(input: string, options?: InnerTurnOptions): Promise<InnerTurnResult>
}

/** What `getAgent` is given. */
export interface WorkflowContext extends AgentContext {
  /** The run's model. */
  llm: ToolCallLLM
  /** The host's commands. */
  tools: BaseTool[]
  /** The LLM for another model, such as a role's. */
  llmFor(model: string): ToolCallLLM
}

/** What `agent()` and `multiAgent()` of `@llamaindex/workflow` give. */
export interface Workflow {
  /** Answers a message. */
  run(
    input: string,
    options: { chatHistory: { role: 'user' | 'assistant'; content: string }[] },
  ): PromiseLike<{ data: { result: unknown } }>
}
