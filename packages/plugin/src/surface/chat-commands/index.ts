export {
  CHAT_COMMAND_POINT,
  type ChatCommandData,
  type ChatCommandDefinition,
  type ChatCommandResult,
} from './declare.js'
