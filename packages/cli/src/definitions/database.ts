import type { Definition } from '../definition.js'

/** Commands that move a home into a database. */
export const DATABASE: Definition[] = [
  {
    usage: 'database',
    summary: 'Share add-ons among machines, through PostgreSQL',
    subcommands: [
      {
        usage: 'import',
        summary: 'Copy the home into the database at ADDONS_DATABASE_URL',
        details: 'It overwrites nothing, leaves the home as it is, and can be run again.',
        examples: ['addons database import'],
        load: () => import('../commands/database-import.js'),
      },
    ],
  },
]
