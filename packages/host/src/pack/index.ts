export { checkExports } from './exports.js'
export { type Packed, type PackOptions, pack } from './pack.js'
