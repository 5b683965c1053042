export { SUBAGENT_POINT, type SubagentDefinition } from './declare.js'
