import type { Undo } from '@addons/core/internal'
import type { Host } from '@addons/host'

/** What every part of the console's server shares. */
export interface ConsoleContext {
  host: Host
  /** Tells every open page. Pages hear it with `useServerEvent(type)`. */
  broadcast(type: string, data?: unknown): void
  /** Has `start` run when the first page opens, and its undo when the last one leaves. */
  whilePagesAreOpen(start: () => Undo): void
  /** Has `undo` run when the console closes. */
  defer(undo: Undo): void
}
