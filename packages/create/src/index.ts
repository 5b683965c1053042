export { linkTypes } from './link-types.js'
export { type Scaffolded, type ScaffoldOptions, scaffold, shellWord } from './scaffold.js'
