import { askHost, type BaseAddon } from '@addons/core'
import { GOAL_SERVICES } from './services.js'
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
export { GOAL_SERVICES }

/** Stores a watch, which polls one of the plugin's verifiers. */
export function createWatch(plugin: BaseAddon, definition: WatchDefinition): Promise<Watch> {
  return askHost(plugin, GOAL_SERVICES.createWatch, definition)
}

/** The plugin's watches, with those that finished in the last day. */
export function listWatches(plugin: BaseAddon): Promise<Watch[]> {
  return askHost(plugin, GOAL_SERVICES.listWatches, {})
}

/** Removes a watch, and says whether there was one. */
export function cancelWatch(plugin: BaseAddon, id: string): Promise<boolean> {
  return askHost(plugin, GOAL_SERVICES.cancelWatch, { id })
}

/** Stores a schedule, which runs a prompt or one of the plugin's commands. */
export function createSchedule(
  plugin: BaseAddon,
  definition: ScheduleDefinition,
): Promise<Schedule> {
  return askHost(plugin, GOAL_SERVICES.createSchedule, definition)
}

/** The plugin's schedules, with those that finished in the last day. */
export function listSchedules(plugin: BaseAddon): Promise<Schedule[]> {
  return askHost(plugin, GOAL_SERVICES.listSchedules, {})
}

/** Removes a schedule, and says whether there was one. */
export function cancelSchedule(plugin: BaseAddon, id: string): Promise<boolean> {
  return askHost(plugin, GOAL_SERVICES.cancelSchedule, { id })
}

/** Runs a prompt on a schedule until a verifier passes. It replaces the loop with the same id. */
export function startGoalLoop(
  plugin: BaseAddon,
  definition: GoalLoopDefinition,
): Promise<GoalLoop> {
  return askHost(plugin, GOAL_SERVICES.startGoalLoop, definition)
}

/** Removes a goal loop, and says whether there was one. */
export function stopGoalLoop(plugin: BaseAddon, id: string): Promise<boolean> {
  return askHost(plugin, GOAL_SERVICES.stopGoalLoop, { id })
}
