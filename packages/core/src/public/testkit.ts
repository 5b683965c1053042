export { checkContract, createKit, failureOf, Kit, type KitOptions } from '../testkit/index.js'
