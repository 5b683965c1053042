export {
  commandReached,
  complete,
  oneAtATime,
  prepare,
  runToolCall,
  runTurn,
} from '../turn/index.js'
export type * from '../turn/types.js'
