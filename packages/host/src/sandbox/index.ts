export {
  type Command,
  type Confined,
  type Confinement,
  type Connected,
  launch,
  launchCommand,
} from './launch.js'
export { type Absence, type Presence, sandboxPresence } from './presence.js'
export { hostReadable } from './readable.js'
