export { type WishRequest, WORKSPACE_SERVICE } from '../protocol.js'
export type { SavedTab } from './layout.js'
export type * from './types.js'
export { Workspace } from './workspace.js'
