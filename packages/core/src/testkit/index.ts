export { type ContractCase, checkContract, contractCase } from './contract.js'
export { createKit, type KitOptions } from './create-kit.js'
export { Kit, type PlayedTurn, type PlayOptions } from './kit.js'
export type { Answer, Step } from './scripted-model.js'
