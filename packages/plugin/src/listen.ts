import {
  addonIdOf,
  andThen,
  assertOneOf,
  COMMAND_POINT,
  EVENT_POINT,
  EVERY_EVENT,
  Event,
  GUARDABLE,
  STATE,
  type Undo,
} from '@addons/core/internal'
import type { BasePlugin } from './base-plugin.js'
import type { Execution, Listener } from './execution.js'

/** Where a plugin keeps its commands. Any copy of this package can find them there. */
export const COMMANDS: unique symbol = Symbol.for('addons.plugin.commands')

/** How a command appears in a syntax event. */
interface Syntax {
  instruction: string
  params: unknown
  hidden?: boolean
}

export interface CommandState {
  /** An undone command stays, for an object that is started a second time has it again. */
  syntax: Map<string, Syntax>
  /** The commands that have no `run`, and whether each is inline. */
  manual: Map<string, boolean>
  execution: Execution
  /** Whether a command was declared while `type` lacked `cmd.inline`. */
  hasOrdinary: boolean
  /** Whether the constructor listens to a syntax event, and so offers the manual commands itself. */
  publishes: boolean
}

const SYNTAX: string[] = [Event.CMD_SYNTAX, Event.CMD_SYNTAX_INLINE, EVERY_EVENT]
const EXECUTE: string[] = [Event.CMD_EXECUTE, Event.CMD_INLINE, EVERY_EVENT]

/** Undefined for a command that was never declared, or has been undone. */
export function syntaxOf(plugin: BasePlugin, name: string): Syntax | undefined {
  return plugin[STATE].contributes(COMMAND_POINT.name, name)
    ? plugin[COMMANDS].syntax.get(name)
    : undefined
}

/** Adds a listener for one event, or for all. */
export function listen(plugin: BasePlugin, listener: Listener, guard = false): Undo {
  const { name, hear } = listener
  if (guard) assertOneOf('The event of a guard', name, GUARDABLE)
  const state = plugin[COMMANDS]
  const publishes = SYNTAX.includes(name)
  const undo = plugin.contribute(
    EVENT_POINT,
    { name, ...(guard && { guard }) },
    publishes ? signing(plugin, hear) : hear,
  )
  const constructing = !plugin[STATE].inUse
  if (constructing) state.publishes ||= publishes
  if (!EXECUTE.includes(name)) return undo
  state.execution.listeners.add(listener)
  const undoBoth = (): void => {
    state.execution.listeners.delete(listener)
    undo()
  }
  // An object that is started a second time keeps only what its constructor declared.
  return constructing ? undoBoth : plugin.defer(undoBoth)
}

/** Marks the commands that a listener appends as this add-on's, since another may use the same names. */
function signing(plugin: BasePlugin, hear: Listener['hear']): Listener['hear'] {
  return (event) => {
    if (event.name !== Event.CMD_SYNTAX && event.name !== Event.CMD_SYNTAX_INLINE)
      return hear(event)
    event.data.cmd ??= []
    return andThen(hear(event), () => {
      for (const entry of event.data.cmd) if (entry) entry.addon ??= addonIdOf(plugin)
    })
  }
}
