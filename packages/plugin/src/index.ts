export {
  AddonError,
  type AppSettings,
  type BusMessage,
  type Call,
  type CmdRequest,
  type CmdSyntax,
  type Ctx,
  type Effect,
  Event,
  type EventData,
  type EventName,
  type HostApi,
  type I18nObject,
  isAddonError,
  Mode,
  type OptionFields,
  type OptionHandle,
  type OptionSpec,
  type OptionType,
  type Reply,
  type Undo,
} from '@addons/core/internal'
export { type Html, html, unsafeHtml, type View, type ViewAction } from '@addons/core/internal/view'
export { BasePlugin } from './base-plugin.js'
export type { CmdDefinition } from './command-definition.js'
export type { McpServerDefinition, McpValue } from './mcp-server.js'
export type { ArgsOf, Param, Params, ParamType, StandardSchema } from './params/types.js'
export type { ChatAdapter } from './surface/channels/declare.js'
export type { ChatCommandDefinition } from './surface/chat-commands/declare.js'
export type { Verifier, WatchHooks } from './surface/goals/declare.js'
export type { MediaRef } from './surface/media/declare.js'
export type { SubagentDefinition } from './surface/subagents/declare.js'
export type { RouteHandler, RouteMethod, ViewDefinition } from './views.js'
