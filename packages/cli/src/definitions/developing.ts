import { type Definition, TRUST } from '../definition.js'

/** Commands that run an add-on while it is written. */
export const DEVELOPING: Definition[] = [
  {
    usage: 'dev [dir]',
    summary: 'Run an add-on, and reload it on save',
    details:
      'It runs in a home of its own, which keeps its settings between runs, so what you have installed is left alone. At the prompt, "help" lists what you can type. Piped lines are run one by one.',
    options: {
      '-m, --model <provider/model>': 'The model to chat with (default: the setting app model)',
      '--no-trace': 'Do not show events and bus messages',
      '--trust': TRUST,
    },
    examples: ['addons dev weather', 'echo "greet name=Ada" | addons dev greeter --yes --json'],
    load: () => import('../dev/command.js'),
  },
]
