import type { Definition } from '../definition.js'

/** Commands that examine a home and choose its profile. */
export const DIAGNOSIS: Definition[] = [
  {
    usage: 'doctor',
    summary: 'Check everything, and name each fix',
    details:
      'Enabled add-ons are loaded but not started. No disabled or blocked one runs, and the network is not used.',
    options: { '--strict': 'Exit with status 1 on a failure; a warning never does' },
    examples: ['addons doctor', 'addons doctor --strict --json'],
    load: () => import('../commands/doctor.js'),
  },
  {
    usage: 'profile',
    summary: 'Keep several sets of settings',
    details: 'Profiles share the add-ons, but not settings, secrets, data or what is enabled.',
    subcommands: [
      {
        usage: 'list',
        summary: 'List the profiles',
        examples: ['addons profile list'],
        load: () => import('../commands/profile-list.js'),
      },
      {
        usage: 'use <profile>',
        summary: 'Switch to a profile, by name or path; a new one is created',
        examples: ['addons profile use work', 'addons profile use default'],
        load: () => import('../commands/profile-use.js'),
      },
    ],
  },
]
