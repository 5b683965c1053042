export { type Confined, type Confinement, launch } from './launch.js'
export { type Presence, sandboxPresence } from './presence.js'
export { hostReadable } from './readable.js'
