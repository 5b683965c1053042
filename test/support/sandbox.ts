import { sandboxPresence } from '../../packages/host/src/sandbox/presence.js'

/** Whether this machine has a sandbox that passes the canary test. */
export const hasSandbox = (await sandboxPresence()).present
