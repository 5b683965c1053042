export { type Scaffolded, type ScaffoldOptions, scaffold } from './scaffold.js'
