import { AsyncLocalStorage } from 'node:async_hooks'
import type { Approve, Caller, Interceptor } from './command.js'

/** Whose calls these are, and the app's rules for them. Each kernel has one. */
export interface TenantRules {
  /** Empty for the operator. */
  readonly name: string
  /** They wrap every command call, first outermost. */
  readonly intercept: readonly Interceptor[]
  /** Decides on destructive calls, where no turn or call names another. */
  approve: Approve
}

/** What a turn hands down to those that begin inside it. */
export interface EnclosingTurn {
  /** Its model, as `provider/model`. */
  readonly model: string | undefined
  /** How many internal turns are open here, this one included. */
  readonly depth: number
  /** Aborts when it is cancelled. */
  readonly signal: AbortSignal
  /** Whether it is over. */
  readonly ended: boolean
}

/** An add-on, or a tenant's features. What their start asks for must not wait for that start. */
export interface Starter {
  /** Whether the start is still under way. */
  readonly isStarting: boolean
}

/** What every call into an add-on, and every request out of one, carries. */
export interface CallContext {
  /** Whose call it is. */
  readonly tenant: TenantRules
  /** Who began it: the nearest one. */
  readonly caller: Caller
  /** The call that waits for this one, until this one ends. */
  parent: CallContext | undefined
  /** Aborts when the nearest caller that gave a signal gives up. */
  readonly signal: AbortSignal | undefined
  /** Whether a model led here, at any depth, so that a destructive command waits for approval. */
  readonly needsApproval: boolean
  /** How to ask the user for it. Any other way to ask the user belongs beside this. */
  readonly approve: Approve
  /** The nearest turn that led here. */
  readonly turn: EnclosingTurn | undefined
  /** The starts that wait for it. */
  readonly starters: readonly Starter[]
  /** Its time limit, which stands still while the user is asked. */
  readonly limit: { pause(): void; resume(): void } | undefined
  /** Whether it is over, so that what still runs in it is a leftover. */
  ended: boolean
}

/** What a context sets for itself. It takes the rest from its parent. */
export type OwnContext = Partial<
  Pick<CallContext, 'caller' | 'signal' | 'approve' | 'turn' | 'limit'> & { starter: Starter }
>

// A model chooses an MCP client's calls, and may have chosen what to schedule.
const NEED_APPROVAL: readonly (Caller | undefined)[] = ['model', 'mcp', 'schedule']

const storage = new AsyncLocalStorage<CallContext | undefined>()

/** The context that the running code was called in. It may have ended since. */
export function currentContext(): CallContext | undefined {
  return storage.getStore()
}

/** Runs `work` in a context, and so all that it leads to. */
export function withContext<T>(context: CallContext | undefined, work: () => T): T {
  return storage.run(context, work)
}

/** The context that a tenant's next call belongs to, if it or its turn is still under way. */
export function openContext(tenant: TenantRules): CallContext | undefined {
  const context = storage.getStore()
  if (!context) return undefined
  const { turn, ended, needsApproval } = context
  // What outlives a turn is on its own, unless the model began it.
  const isOpen = (turn && !turn.ended) || (!ended && (!turn || needsApproval))
  return isOpen ? seenBy(tenant, context) : undefined
}

/** As `openContext`, for an add-on's code: what a model's call left running still needs approval. */
export function addonContext(tenant: TenantRules): CallContext | undefined {
  const context = storage.getStore()
  return context?.needsApproval ? seenBy(tenant, context) : openContext(tenant)
}

/** Of another tenant's call, only the need for approval carries over, and not who gives it. */
function seenBy(tenant: TenantRules, context: CallContext): CallContext | undefined {
  if (context.tenant === tenant) return context
  if (!context.needsApproval) return undefined
  return { ...createContext(tenant, undefined, { caller: 'model' }), parent: context }
}

/** The starts that wait for the running code. */
export function waitingStarters(): readonly Starter[] {
  return storage.getStore()?.starters.filter(({ isStarting }) => isStarting) ?? []
}

/** Makes the context of one call. End it with `endContext`. */
export function createContext(
  tenant: TenantRules,
  parent: CallContext | undefined,
  own: OwnContext,
): CallContext {
  return {
    tenant,
    parent,
    caller: own.caller ?? parent?.caller ?? 'app',
    signal: own.signal ?? parent?.signal,
    needsApproval: parent?.needsApproval || NEED_APPROVAL.includes(own.caller),
    approve: own.approve ?? (parent ?? tenant).approve,
    turn: own.turn ?? parent?.turn,
    starters: own.starter ? [...waitingStarters(), own.starter] : waitingStarters(),
    limit: own.limit,
    ended: false,
  }
}

/** Also lets go of the parent, or work that keeps scheduling itself would build an endless chain. */
export function endContext(context: CallContext): void {
  context.ended = true
  context.parent = undefined
}

/** Runs `work` in a new context, which ends with it. */
export async function inContext<T>(context: CallContext, work: () => Promise<T>): Promise<T> {
  try {
    return await storage.run(context, work)
  } finally {
    endContext(context)
  }
}

/** Runs work that belongs to no call, though one may have set it off: a start, or background work. */
export function detached<T>(work: () => T): T {
  const tenant = storage.getStore()?.tenant
  return storage.run(tenant && { ...createContext(tenant, undefined, {}), ended: true }, work)
}
