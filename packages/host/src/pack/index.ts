export { checkExports } from './exports.js'
export { type Packed, type PackOptions, pack } from './pack.js'
export { type Signed, type SignOptions, sign } from './sign.js'
