import { declarationError, EVERY_EVENT, Event, type Kind, TICK_POINT } from '@addons/core/internal'
import { RAIL_POINT, ROUTE_POINT, VIEW_POINT } from '@addons/core/internal/view'
import type { BasePlugin } from './base-plugin.js'
import { COMMANDS, listen, syntaxOf } from './listen.js'
import { CHANNEL_POINT, CHANNEL_SERVICE } from './surface/channels/protocol.js'
import { CHAT_COMMAND_POINT } from './surface/chat-commands/declare.js'
import { VERIFIER_POINT, WATCH_HOOK_POINT } from './surface/goals/declare.js'
import { GOAL_SERVICES } from './surface/goals/services.js'
import { SAVE_MEDIA } from './surface/media/declare.js'
import { SUBAGENT_POINT } from './surface/subagents/declare.js'
import { ENGINE_POINT, ENGINE_SERVICE } from './surface/supervise/types.js'

const TICK_MS = { onUpdate: 100, onPostUpdate: 1000 } as const

/** How a host runs add-ons of type `plugin`. */
export const pluginKind: Kind<BasePlugin> = {
  type: 'plugin',
  base: 'BasePlugin',
  onDemand: ['cmdPrepare', 'cmdAllowed', 'shutdown', 'destroy'],
  points: [
    ...[VIEW_POINT, RAIL_POINT, ROUTE_POINT, SUBAGENT_POINT, CHAT_COMMAND_POINT],
    ...[CHANNEL_POINT, ENGINE_POINT, VERIFIER_POINT, WATCH_HOOK_POINT],
  ],
  services: [SAVE_MEDIA, CHANNEL_SERVICE, ENGINE_SERVICE, ...Object.values(GOAL_SERVICES)],

  declare(plugin, { overrides }) {
    for (const field of ['type', 'allowedCmds'] as const) {
      if (Array.isArray(plugin[field])) continue
      throw declarationError(
        `The field "${field}" of ${plugin.constructor.name} hides BasePlugin.${field}`,
        'Rename the field, or make it a list of names.',
      )
    }
    if (plugin.type.includes('cmd.inline') && plugin[COMMANDS].hasOrdinary) {
      throw declarationError('The type cmd.inline is set too late', 'Set it before addCmd().')
    }
    if (overrides.has('cmdPrepare')) {
      plugin[COMMANDS].execution.prepare = (ctx, request) => plugin.cmdPrepare(ctx, [request])
    }
    if (overrides.has('handle'))
      listen(plugin, { name: EVERY_EVENT, hear: (event) => plugin.handle(event) })
    else if (!plugin[COMMANDS].publishes) publishManualCommands(plugin)
    for (const name of ['onUpdate', 'onPostUpdate'] as const) {
      if (overrides.has(name))
        plugin.contribute(TICK_POINT, { name, every: TICK_MS[name] }, () => plugin[name]())
    }
  },

  stopHooks: (plugin, reason) => [
    () => plugin.shutdown(reason !== 'disable'),
    () => plugin.destroy(),
  ],
}

/** A plugin that listens to no syntax event has no other way to offer its manual commands. */
function publishManualCommands(plugin: BasePlugin): void {
  const { manual } = plugin[COMMANDS]
  if (manual.size === 0) return
  for (const name of [Event.CMD_SYNTAX, Event.CMD_SYNTAX_INLINE]) {
    plugin.on(name, ({ data }) => {
      for (const [command, inline] of manual) {
        if (!syntaxOf(plugin, command)) continue
        if (inline || name === Event.CMD_SYNTAX) data.cmd.push(plugin.getCmd(command))
      }
    })
  }
}
