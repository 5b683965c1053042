import { AsyncLocalStorage } from 'node:async_hooks'
import type { Kernel } from '../kernel/kernel.js'
import type { Approve } from './types.js'

/** While anything is contributed here, `enclosingTurn` answers. Tracking slows every promise. */
export const NESTING_POINT = 'turn.nesting'

/** What a turn hands down to those that begin inside it. */
export interface EnclosingTurn {
  /** It shares the turn's queue of questions, and says no once the turn is over. */
  readonly approve: Approve | undefined
  /** Aborts when that turn is cancelled. */
  readonly signal: AbortSignal
  /** Its model, as `provider/model`. */
  readonly model: string | undefined
  /** How many internal turns are open here, this one included. */
  readonly depth: number
}

interface Scope {
  bus: object
  turn: EnclosingTurn
  ended: boolean
}

const scopes = new AsyncLocalStorage<Scope>()
let open = 0

/** The turn that led to the work at hand, if it is this tenant's and is still under way. */
export function enclosingTurn({ bus }: { bus: object }): EnclosingTurn | undefined {
  const scope = scopes.getStore()
  return scope?.bus === bus && !scope.ended ? scope.turn : undefined
}

/** Runs a turn so that what it leads to can find it. */
export async function enclose<T>(
  kernel: Kernel,
  turn: EnclosingTurn,
  work: () => Promise<T>,
): Promise<T> {
  if (kernel.contributions(NESTING_POINT).length === 0) return work()
  const scope = { bus: kernel.bus, turn, ended: false }
  open++
  try {
    return await scopes.run(scope, work)
  } finally {
    scope.ended = true
    if (--open === 0) scopes.disable()
  }
}
