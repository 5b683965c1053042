import type { CommandModule, Definition } from '../definition.js'

const load = (name: 'on' | 'off' | 'status' | 'grant') => async (): Promise<CommandModule> => ({
  run: (await import('../commands/devkit.js'))[name],
})

/** Commands that let a model build add-ons. */
export const DEVKIT: Definition[] = [
  {
    usage: 'devkit',
    summary: 'Let a model build add-ons, which run sandboxed',
    subcommands: [
      {
        usage: 'on [agent...]',
        summary: 'Switch the devkit on',
        details:
          'The words after "--" are the command line of a coding agent that speaks ACP, to which the model can hand larger jobs, each with your approval.',
        examples: ['addons devkit on', 'addons devkit on -- gemini --experimental-acp'],
        load: load('on'),
      },
      {
        usage: 'off',
        summary: 'Switch it off. What it built stays',
        examples: ['addons devkit off'],
        load: load('off'),
      },
      {
        usage: 'status',
        summary: 'Show how it is set, and its projects',
        examples: ['addons devkit status'],
        load: load('status'),
      },
      {
        usage: 'grant <id>',
        summary: "Grant the permissions that an add-on's manifest asks for",
        examples: ['addons devkit grant dev-weather'],
        load: load('grant'),
      },
    ],
  },
]
