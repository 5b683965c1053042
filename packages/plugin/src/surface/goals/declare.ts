import {
  assertKnownFields,
  type BaseAddon,
  type Call,
  declarationError,
  definePoint,
  type MaybePromise,
  type Undo,
} from '@addons/core/internal'
import { feature } from './services.js'
import type { Verdict, Watch } from './types.js'

/** The contribution point of verifiers. */
export const VERIFIER_POINT = definePoint<
  { name: string },
  Record<string, unknown>,
  boolean | Verdict
>('verifier', { feature, sandbox: {} })

/** The contribution point of watch hooks. */
export const WATCH_HOOK_POINT = definePoint<
  { hears: (keyof WatchHooks)[] },
  { hook: keyof WatchHooks; watch: Watch }
>('watch-hook', { feature, sandbox: {} })

/** Says whether a goal is met, given the watch's `args`. */
export type Verifier = {
  // As a method, it lets an author give `args` a narrower type.
  verify(args: Record<string, unknown>, call: Call): MaybePromise<boolean | Verdict>
}['verify']

/** What a plugin hears of its own watches. */
export interface WatchHooks {
  /** A watch's verifier has passed. */
  onMet?(watch: Watch): unknown
  /** A watch with the trigger `change` has seen one. */
  onChanged?(watch: Watch): unknown
  /** A watch has seen no change for `stall_after` checks. */
  onStalled?(watch: Watch): unknown
  /** A watch has run out of time or turns. */
  onExpired?(watch: Watch): unknown
}

const HOOKS = ['onMet', 'onChanged', 'onStalled', 'onExpired'] as const

const verifierNames = new WeakMap<BaseAddon, Set<string>>()

/** What `addVerifier` does. */
export function declareVerifier(plugin: BaseAddon, name: string, verify: Verifier): Undo {
  if (typeof name !== 'string' || !/^[\w.-]+$/.test(name) || typeof verify !== 'function') {
    throw declarationError(
      `The verifier ${JSON.stringify(name)} needs a name of letters, digits, _, . or -, and a function`,
      "Write addVerifier('done', () => true).",
    )
  }
  const names = verifierNames.get(plugin) ?? new Set()
  if (names.has(name)) throw declarationError(`Verifier "${name}" is declared twice`, 'Rename one.')
  verifierNames.set(plugin, names.add(name))
  const undo = plugin.contribute(VERIFIER_POINT, { name }, verify)
  return () => {
    names.delete(name)
    return undo()
  }
}

/** What `addWatchHook` does. */
export function declareWatchHook(plugin: BaseAddon, hooks: WatchHooks): Undo {
  assertKnownFields('A watch hook', hooks ?? {}, HOOKS)
  const hears = HOOKS.filter((name) => hooks?.[name] !== undefined)
  if (hears.length === 0 || hears.some((name) => typeof hooks[name] !== 'function')) {
    throw declarationError(
      'A watch hook must be an object of functions',
      `Give it any of ${HOOKS.join(', ')}.`,
    )
  }
  const hear = async ({ hook, watch }: { hook: keyof WatchHooks; watch: Watch }): Promise<void> => {
    await hooks[hook]?.(watch)
  }
  return plugin.contribute(WATCH_HOOK_POINT, { hears }, hear)
}
