export { checkCompatible, checkFiles, type Manifest, readManifest } from '../manifest/index.js'
