export { matchWeight, scoreTerm } from './bm25.js'
export { embed } from './embed.js'
export { type FindOptions, findCommands } from './find.js'
export { termsOf } from './terms.js'
