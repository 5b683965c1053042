import type { AgentOption, AgentSchema } from '@addons/agent'

const model: AgentOption = {
  type: 'text',
  use: 'models',
  label: 'Model',
  placeholder: "The turn's model",
}

/** The planner's settings. Its own `prompt` is for the answer. */
export const OPTIONS: AgentSchema = {
  __prompt__:
    'Answer the request from the reports of the workers. Say plainly what failed or was not done.',
  planner: {
    label: 'Planner',
    options: {
      model,
      prompt: {
        type: 'textarea',
        label: 'Prompt',
        value:
          'Split the request into as few steps as it needs. Workers with commands will do them in ' +
          'order, and each will see the reports of those before it. Do not do the steps yourself.',
      },
      max_tasks: { type: 'int', label: 'Most steps in a plan', value: 5, min: 1 },
    },
  },
  worker: {
    label: 'Worker',
    options: {
      model,
      prompt: {
        type: 'textarea',
        label: 'Prompt',
        value:
          'You do one step of a plan, and no other. Use commands where they help. Then report ' +
          'what you found or did, with every detail that later steps may need.',
      },
      max_steps: { type: 'int', label: 'Most model requests for a step', value: 8, min: 1 },
    },
  },
}
