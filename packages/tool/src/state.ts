import { askHost, type BaseAddon } from '@addons/core'
import { LangMappings } from './lang-mappings.js'
import { type Snapshot, type Wish, type WishOutcome, WORKSPACE_SERVICE } from './protocol.js'
import type { Dialogs, SurfacePlace } from './types.js'

/** Where a tool keeps its `ToolState`. Any copy of this package can find it there. */
export const TOOL: unique symbol = Symbol.for('addons.tool.state')

const NOTHING: Snapshot = { revision: -1, tabs: [], dialogs: [], dialogIsRecent: false }

/** What one run of a tool knows of the workspace. */
export class ToolState {
  phase: 'declaring' | 'starting' | 'running' = 'declaring'
  snapshot = NOTHING
  dialogs: Dialogs = {}
  readonly mappings = new LangMappings()
  readonly surfaces = new Map<unknown, SurfacePlace>()

  /** Begins a run. A ready-made object has several. */
  begin(): void {
    this.phase = 'declaring'
    this.snapshot = NOTHING
    this.surfaces.clear()
  }

  /** Takes a snapshot, and forgets the runtimes whose tab or dialog has closed. */
  take(snapshot: Snapshot): void {
    if (snapshot.revision < this.snapshot.revision) return
    this.snapshot = snapshot
    for (const [instance, place] of this.surfaces) {
      if (this.#idAt(place) === undefined) this.surfaces.delete(instance)
    }
  }

  /** The id of the tab or dialog that shows a runtime. */
  surfaceId(instance: unknown): string | undefined {
    const place = this.surfaces.get(instance)
    return place && this.#idAt(place)
  }

  /** The runtime that an operation should go to. */
  preferredSurface(): unknown {
    const { tabs, dialogs, dialogIsRecent } = this.snapshot
    const recent = dialogIsRecent ? dialogs.slice(0, 1) : []
    // Of two runtimes in one place, the later is the one that is shown.
    const instances = new Map([...this.surfaces.keys()].map((one) => [this.surfaceId(one), one]))
    const preferred = [...recent, ...tabs, ...dialogs].find(({ id }) => instances.has(id))
    return preferred && instances.get(preferred.id)
  }

  /** Asks the workspace for a change. Gives the id of the surface that it opened, if any. */
  async ask(tool: BaseAddon, wish: Wish): Promise<string | undefined> {
    const request = { ...wish, tool: tool.id, starting: this.phase !== 'running' }
    const { id, snapshot } = await askHost<WishOutcome>(tool, WORKSPACE_SERVICE, request)
    this.take(snapshot)
    return id
  }

  #idAt(place: SurfacePlace): string | undefined {
    const { tabs, dialogs } = this.snapshot
    if ('tab' in place) return tabs.find(({ id }) => id === place.tab.id)?.id
    return dialogs.find(({ dialogId }) => dialogId === place.dialogId)?.id
  }
}
