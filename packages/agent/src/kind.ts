import { assertOneOf, type Call, declarationError, type Kind, own } from '@addons/core/internal'
import {
  AGENT_POINT,
  AGENT_SERVICE,
  type AgentData,
  type AgentStart,
} from '@addons/core/internal/turn'
import { actsFor } from './act.js'
import type { BaseAgent } from './base-agent.js'
import { paragraphs } from './prompts.js'
import { readSchema, SETTINGS } from './settings.js'
import type { AgentContext, AgentRun } from './types.js'

const METHODS = { direct: 'run', workflow: 'getAgent' } as const

/** How a host runs add-ons of type `agent`. */
export const agentKind: Kind<BaseAgent> = {
  type: 'agent',
  base: 'BaseAgent',
  points: [AGENT_POINT],
  services: [AGENT_SERVICE],
  onDemand: [
    ...['run', 'getAgent', 'getMode', 'getOptions', 'getOption', 'getDefault', 'getDefaultPrompt'],
    ...['resolveModelOption', 'appendSecurityRule', 'extractSystemPromptExtra'],
    ...['getSystemPromptExtra', 'appendSystemPromptExtra'],
  ],

  declare(agent, { alone, overrides }) {
    const mode = modeOf(agent, overrides)
    agent.mode = mode
    declareSettings(agent, alone ? '' : `${agent.id}.`)
    const { id: name, name: label, description, type } = agent
    const presets = [...agent[SETTINGS].presets.keys()]
    const data: AgentData = { name, label, description, type, mode, presets }
    agent.contribute(AGENT_POINT, data, (start: AgentStart, call) => answer(agent, start, call))
  },
}

function modeOf(agent: BaseAgent, overrides: ReadonlySet<string>): keyof typeof METHODS {
  const ways = (['direct', 'workflow'] as const).filter((way) => overrides.has(METHODS[way]))
  if (ways.length === 0) {
    throw declarationError(`The agent ${agent.id} cannot run`, 'Override run() or getAgent().')
  }
  const mode = agent.getMode() ?? (ways.length === 1 ? ways[0] : undefined)
  if (!mode) {
    throw declarationError(
      `The agent ${agent.id} overrides both run() and getAgent()`,
      'Remove one, or set its mode to "direct" or "workflow".',
    )
  }
  assertOneOf(`The mode of ${agent.id}`, mode, ways)
  return mode
}

function declareSettings(agent: BaseAgent, prefix: string): void {
  const settings = agent[SETTINGS]
  const schema = { ...agent.getOptions(), __prompt__: agent.getDefaultPrompt() }
  const { options, tabs } = readSchema(schema)
  Object.assign(settings, { options, prefix })
  agent.tabs = { ...tabs, ...agent.tabs }
  for (const { name, type, ...fields } of options) {
    agent.addOption(prefix + name, type, fields as never)
  }
  agent.addOption(`${prefix}presets`, 'dict', {
    label: 'Presets',
    description: 'Named sets of values, as { "<preset>": { "<option>": value } }',
    advanced: true,
  })
  for (const preset of settings.presets.values()) settings.check(agent.id, preset)
}

async function answer(agent: BaseAgent, start: AgentStart, call: Call): Promise<unknown> {
  const { run: id, system, preset: chosen, ...given } = start
  const settings = agent[SETTINGS]
  const stored = agent.getOptionValue(`${settings.prefix}presets`)
  const preset = settings.choose(agent.id, chosen, stored)
  const rawPrompt = String(
    own(preset, 'prompt') ?? agent.getOptionValue(`${settings.prefix}prompt`),
  )
  const systemPrompt = paragraphs(rawPrompt, system)
  const { signal, ctx } = call
  const context: AgentContext = { ...given, preset, rawPrompt, systemPrompt, signal, ctx }
  const act = actsFor(agent, id)
  if (agent.mode === 'workflow') {
    const { runWorkflow } = await import('./workflow.js')
    return runWorkflow(agent, context, act)
  }
  const turn: AgentRun['turn'] = (input, { system = systemPrompt, ...options } = {}) => {
    if (typeof input !== 'string') {
      throw declarationError('turn() was not given text', 'Write run.turn(input, options).')
    }
    const taken = act('turn', { ...options, input, system: agent.appendSecurityRule(system) })
    // Cancelling fails every turn in flight, including one that the agent has yet to await.
    taken.catch(() => {})
    return taken
  }
  const result: unknown = await agent.run({ ...context, turn })
  if (result === undefined || typeof result === 'string') return result
  throw declarationError(
    `run() of ${agent.id} gave something other than text`,
    "Return the answer, such as a turn's text, or nothing.",
  )
}
