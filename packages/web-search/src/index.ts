export { AddonError, type Call } from '@addons/core/internal'
export { BaseWebSearch } from './base-web-search.js'
export * from './search.js'
