export { digest, digestFiles } from './digest.js'
export { isAlwaysLeftOut, isLitter } from './left-out.js'
export { writePin } from './pin.js'
export { listFiles, type SelectOptions, selectFiles } from './select.js'
