import { type AgentRun, type AgentSchema, BaseAgent } from '@addons/agent'

/** One model that calls commands until the task is done. */
export class ToolLoop extends BaseAgent {
  override getOptions(): AgentSchema {
    return {
      __prompt__:
        'Carry the task through to its end, using commands where they help. Check each result ' +
        'before you rely on it. Then answer, and say plainly what you could not do.',
      agent: {
        label: 'Agent',
        options: {
          model: { type: 'text', use: 'models', label: 'Model', placeholder: "The turn's model" },
        },
      },
    }
  }

  override async run({ input, history, preset, model, turn }: AgentRun): Promise<void> {
    await turn(input, { history, model: this.resolveModelOption(preset, 'agent', model) })
  }
}
