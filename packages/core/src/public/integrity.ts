export { digest, digestFiles, selectFiles } from '../integrity/index.js'
