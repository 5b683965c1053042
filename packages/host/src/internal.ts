// What our other packages share with the host. Apps should not rely on it.
export { within } from './loading/paths.js'
export { isForNode } from './node-command.js'
export * from './process-tree.js'
export * from './request-guard.js'
