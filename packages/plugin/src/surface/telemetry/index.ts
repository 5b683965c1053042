export * from './decision-log.js'
export * from './envelope.js'
export * from './panel.js'
