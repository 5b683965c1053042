export type { Knob, KnobValue } from './knob.js'
export * from './knobs.js'
