import type { Undo } from '@addons/core'
import type { Turn, TurnPart } from '@addons/core/turn'

/** Counts the uses of a tenant, so that it is awake during each. */
export interface Usage {
  /** Resolves, with the end of this use, when the tenant is ready for it. */
  begin(): Undo | Promise<Undo>
}

/** The operator's, which never rests. */
export const ALWAYS_AWAKE: Usage = { begin: () => () => {} }

/** Runs `task` as one use. If the tenant is awake, it begins at once. */
export async function during<T>(usage: Usage, task: () => Promise<T>): Promise<T> {
  const begun = usage.begin()
  const end = typeof begun === 'function' ? begun : await begun
  try {
    return await task()
  } finally {
    end()
  }
}

/** A turn that is a use from when it is first read until it ends. */
export function turnDuring(usage: Usage, turn: Turn): Turn {
  if (usage === ALWAYS_AWAKE) return turn
  return {
    result: () => during(usage, () => turn.result()),
    async *[Symbol.asyncIterator](): AsyncGenerator<TurnPart> {
      const end = await usage.begin()
      try {
        yield* turn
      } finally {
        end()
      }
    },
  }
}
