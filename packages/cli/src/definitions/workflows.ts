import type { Definition } from '../definition.js'

const MODEL = {
  '-m, --model <provider/model>': 'The model for the steps (default: the setting app model)',
}

/** Commands that run workflows. */
export const WORKFLOWS: Definition[] = [
  {
    usage: 'workflow',
    summary: 'Run the workflows of the enabled add-ons',
    examples: ['addons workflow list', `addons workflow run brief '{"topic": "tides"}'`],
    subcommands: [
      {
        usage: 'run <name> [inputs]',
        summary: 'Run a workflow, with its inputs as a JSON object',
        details:
          'A human gate asks on the terminal, and --yes approves it. With neither, the run is stored as waiting. "-" reads the inputs from standard input.',
        options: MODEL,
        examples: [`addons workflow run brief '{"topic": "tides"}' --model <provider>/<model>`],
        load: () => import('../commands/workflow-run.js'),
      },
      {
        usage: 'list',
        summary: 'List the workflows',
        examples: ['addons workflow list'],
        load: () => import('../commands/workflow-list.js'),
      },
      {
        usage: 'runs [run]',
        summary: 'List the stored runs, or the steps of one',
        examples: ['addons workflow runs', 'addons workflow runs 3f9a1c0b7e42'],
        load: () => import('../commands/workflow-runs.js'),
      },
      {
        usage: 'resume [run]',
        summary: 'Go on with a run that waits or was interrupted',
        details: 'No finished step is repeated. If only one run is unfinished, it needs no id.',
        options: {
          ...MODEL,
          '--edit <prompt>': 'Approve the waiting step with this prompt',
          '--reject': 'Reject the waiting step',
          '--step <id>': 'The step to edit or reject, if several wait',
        },
        examples: ['addons workflow resume --yes', 'addons workflow resume 3f9a1c0b7e42 --reject'],
        load: () => import('../commands/workflow-resume.js'),
      },
    ],
  },
]
