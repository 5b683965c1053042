export { type Ini, parseIni } from './ini.js'
export { domainOf, Locales, type LocalesOptions, MAIN_DOMAIN } from './locales.js'
export type { LocaleProblem } from './problem.js'
