import { parseArgs } from 'node:util'
import { defaultHome } from '@addons/host'

/** The home, with no host opened on it, so that one can leave a profile that cannot be read. */
export function chosenHome(): string {
  const { home } = parseArgs({ options: { home: { type: 'string' } }, strict: false }).values
  return typeof home === 'string' ? home : defaultHome()
}
