import type { Definition } from '../definition.js'

/** Commands that move a whole home. */
export const BACKUP: Definition[] = [
  {
    usage: 'backup',
    summary: 'Write the whole home to one encrypted file',
    details: 'The passphrase is read from standard input. A server may be running.',
    options: { '-o, --output <file>': 'The file to write (default: addons-<date>.backup)' },
    examples: ['addons backup -o home.backup', 'addons backup -o home.backup < passphrase.txt'],
    load: () => import('../commands/backup.js'),
  },
  {
    usage: 'restore <file>',
    summary: 'Fill an empty home from a backup',
    details: 'The passphrase is read from standard input. The old key is not needed.',
    examples: ['addons restore home.backup', 'addons restore home.backup --home ./restored'],
    load: () => import('../commands/restore.js'),
  },
]
