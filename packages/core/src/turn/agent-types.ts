import type { CommandInfo } from '../command.js'
import type { Json } from '../data.js'
import type { Message, ModelRequest, ToolCall, Usage } from '../model.js'
import { CONVERSATIONS, definePoint, defineService, provides } from '../point.js'
import type { ToolCallOutcome, TurnResult } from './types.js'

/** The contribution point of agents. Its handler takes an `AgentStart`, and may give the answer. */
export const AGENT_POINT = definePoint<AgentData, AgentStart, string | undefined>('agent', {
  sandbox: { implies: ({ name }) => [CONVERSATIONS, ...provides('agent', name)] },
})

/** The service through which a running agent reaches its turn. It takes an `AgentRequest`. */
export const AGENT_SERVICE = defineService<AgentRequest>('agent', {
  sandbox(request, { commands, deny }) {
    const { action } = request
    const { name, only } = Object(request.args)
    if (action === 'prepare' || action === 'ask') return request
    if (action === 'call' && commands().includes(name)) return request
    if (action !== 'turn') return deny(`call ${name}, which is not its own command`)
    const own = commands().filter((command) => !Array.isArray(only) || only.includes(command))
    return { ...request, args: { ...request.args, only: own } }
  },
})

/** Values that stand in for an agent's settings during one run, by option name. */
export type Preset = Record<string, Json>

/** What an agent declares at `AGENT_POINT`. */
export interface AgentData {
  /** Its id. */
  name: string
  /** Its name for people. */
  label: string
  /** What it does. */
  description: string
  /** The family that it belongs to, for filtering a list. */
  type: string
  /** How it runs: `direct` or `workflow`. */
  mode: string
  /** The presets that it comes with. */
  presets: string[]
}

/** Which agent answers a turn. */
export interface AgentChoice {
  /** The agent's id. */
  id: string
  /** A preset's name, or its values. */
  preset?: string | Preset
}

/** What an agent is told at the start of a run. */
export interface AgentStart extends Pick<AgentChoice, 'preset'> {
  /** Names the run in each `AgentRequest`. */
  run: string
  /** The user's message. */
  input: string
  /** The conversation before it. */
  history: readonly Message[]
  /** The app's system prompt. */
  system: string
  /** As `provider/model`. */
  model: string
  /** The most model requests of the whole run. */
  maxSteps: number
}

/** How one of an agent's turns runs. */
export interface InnerTurnOptions {
  /** The system prompt. */
  system?: string
  /** As `provider/model`. If it is left out or does not exist, the run's. */
  model?: string
  /** Earlier messages. By default, none. */
  history?: readonly Message[]
  /** Narrows the commands on offer. An empty list offers none. */
  only?: readonly string[]
  /** The most model requests of this turn, within those that the run has left. */
  maxSteps?: number
  /** Working, not answering: its text streams as `reasoning`, and its messages are not stored. */
  quiet?: boolean
}

/** How one of an agent's turns ended. */
export interface InnerTurnResult extends Pick<TurnResult, 'text' | 'reason' | 'calls'> {
  /** The input, and all that followed it. */
  messages: Message[]
  /** The model requests that the run may still make. */
  stepsLeft: number
}

/** What a running agent can ask of its turn. */
export interface AgentActions {
  /** A whole turn, with the host's commands. */
  turn(args: InnerTurnOptions & { input: string }): Promise<InnerTurnResult>
  /** The prompt and syntax events, for a workflow with a loop of its own. */
  prepare(args: { system: string }): Promise<{ system: string; commands: CommandInfo[] }>
  /** One model request. */
  ask(
    args: Omit<ModelRequest, 'model'> & { model?: string },
  ): Promise<{ text: string; calls: ToolCall[]; reason: string; usage?: Usage }>
  /** One call of a command that `prepare` offered. */
  call(args: Omit<ToolCall, 'id'>): Promise<Pick<ToolCallOutcome, 'text' | 'isError'>>
}

/** One use of `AGENT_SERVICE`. */
export interface AgentRequest {
  /** The `run` of the `AgentStart`. */
  run: string
  /** What to do. */
  action: keyof AgentActions
  /** What that action takes. */
  args: object
}
