export { subagents } from './feature.js'
export { listSubagents, type SubagentInfo } from './list.js'
export { runSubagent, type SubagentOptions } from './run.js'
