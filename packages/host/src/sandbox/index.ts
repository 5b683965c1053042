export type { Confinement } from './confinement.js'
export { type Confined, launch } from './launch.js'
export { type Presence, sandboxPresence } from './presence.js'
export { hostReadable } from './readable.js'
