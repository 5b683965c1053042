import { askHost, type BaseAddon } from '@addons/core'
import type {
  GoalLoop,
  GoalLoopDefinition,
  Schedule,
  ScheduleDefinition,
  Watch,
  WatchDefinition,
} from './types.js'

export { VERIFIER_POINT, type Verifier, WATCH_HOOK_POINT, type WatchHooks } from './declare.js'
export type * from './types.js'

/** Stores a watch, which polls one of the plugin's verifiers. */
export function createWatch(plugin: BaseAddon, definition: WatchDefinition): Promise<Watch> {
  return askHost(plugin, 'createWatch', definition)
}

/** The plugin's watches, with those that finished in the last day. */
export function listWatches(plugin: BaseAddon): Promise<Watch[]> {
  return askHost(plugin, 'listWatches', {})
}

/** Removes a watch, and says whether there was one. */
export function cancelWatch(plugin: BaseAddon, id: string): Promise<boolean> {
  return askHost(plugin, 'cancelWatch', { id })
}

/** Stores a schedule, which runs a prompt or one of the plugin's commands. */
export function createSchedule(
  plugin: BaseAddon,
  definition: ScheduleDefinition,
): Promise<Schedule> {
  return askHost(plugin, 'createSchedule', definition)
}

/** The plugin's schedules, with those that finished in the last day. */
export function listSchedules(plugin: BaseAddon): Promise<Schedule[]> {
  return askHost(plugin, 'listSchedules', {})
}

/** Removes a schedule, and says whether there was one. */
export function cancelSchedule(plugin: BaseAddon, id: string): Promise<boolean> {
  return askHost(plugin, 'cancelSchedule', { id })
}

/** Runs a prompt on a schedule until a verifier passes. It replaces the loop with the same id. */
export function startGoalLoop(
  plugin: BaseAddon,
  definition: GoalLoopDefinition,
): Promise<GoalLoop> {
  return askHost(plugin, 'startGoalLoop', definition)
}

/** Removes a goal loop, and says whether there was one. */
export function stopGoalLoop(plugin: BaseAddon, id: string): Promise<boolean> {
  return askHost(plugin, 'stopGoalLoop', { id })
}
