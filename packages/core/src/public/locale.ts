export { Locales, type LocalesOptions } from '../locale/index.js'
