import { allow, defineService, type SandboxedAddon } from '@addons/core/internal'
import type {
  GoalLoop,
  GoalLoopDefinition,
  Schedule,
  ScheduleDefinition,
  Watch,
  WatchDefinition,
} from './types.js'

type Named = { id: string }

export const feature = 'goals() from @addons/features/goals, with background()'
const harmless = { feature, sandbox: allow }

/** The services behind the functions of the same names. */
export const GOAL_SERVICES = {
  createWatch: defineService<WatchDefinition, Watch>('createWatch', {
    feature,
    sandbox: withoutTurn('run_prompt'),
  }),
  listWatches: defineService<object, Watch[]>('listWatches', harmless),
  cancelWatch: defineService<Named, boolean>('cancelWatch', harmless),
  createSchedule: defineService<ScheduleDefinition, Schedule>('createSchedule', {
    feature,
    sandbox: withoutTurn('prompt'),
  }),
  listSchedules: defineService<object, Schedule[]>('listSchedules', harmless),
  cancelSchedule: defineService<Named, boolean>('cancelSchedule', harmless),
  startGoalLoop: defineService<GoalLoopDefinition, GoalLoop>('startGoalLoop', { feature }),
  stopGoalLoop: defineService<Named, boolean>('stopGoalLoop', { feature }),
}

/** A prompt runs as a turn with every add-on's commands. */
function withoutTurn(field: string): <Args>(args: Args, addon: SandboxedAddon) => Args {
  return (args, { deny }) =>
    Object(args)[field] === undefined
      ? args
      : deny(`have a "${field}" run for it`, 'Have one of its own commands or hooks run.')
}
