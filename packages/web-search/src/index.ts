export { AddonError, type Call } from '@addons/core'
export { BaseWebSearch } from './base-web-search.js'
export * from './search.js'
