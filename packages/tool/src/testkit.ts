import { AddonError, type AddonSource, isAddonError, messageOf } from '@addons/core/internal'
import { RemoteView } from '@addons/core/internal/view'
import { createKit, type Kit, type KitOptions } from '@addons/core/testkit'
import { toolKind } from './kind.js'
import {
  type MenuItem,
  type WishRequest,
  WORKSPACE_SERVICE,
  Workspace,
  type WorkspaceState,
} from './workspace/index.js'

export type { KitOptions } from '@addons/core/testkit'

/** A kit with a workspace. A tab or dialog that cannot be drawn fails `state` and `click`. */
export interface ToolKit extends Kit {
  /** To select, move, rename and close tabs, and to list the two tab menus. */
  workspace: Workspace<RemoteView>
  /** What a page would show now, with each view rendered. */
  state(): Promise<WorkspaceState<RemoteView>>
  /** Chooses an entry by its title: of `menu` if given, else of the Tools menu, the toolbar or [+]. */
  click(title: string, menu?: readonly MenuItem[]): Promise<WorkspaceState<RemoteView>>
}

/** Runs a tool in the real kernel and workspace, with no browser. Close the kit when the test ends. */
export async function testTool(source: AddonSource, options: KitOptions = {}): Promise<ToolKit> {
  const kit = await createKit(toolKind, source, options)
  const { kernel } = kit
  const workspace = new Workspace<RemoteView>({
    source: kernel,
    lang: () => kernel.app.lang,
    translate: (addon, key) => kit.trans(key, addon),
    show: (addon, data) => new RemoteView(kernel, addon, data),
    hide: (view) => view.release(),
    describe: (thrown) =>
      isAddonError(thrown) ? thrown.toJSON() : { code: 'E_UNCAUGHT', message: messageOf(thrown) },
  })
  kernel.services.provide(WORKSPACE_SERVICE, (wish: WishRequest, addon) =>
    workspace.grant(wish, addon),
  )

  async function state(): Promise<WorkspaceState<RemoteView>> {
    await workspace.refresh()
    const now = workspace.state
    for (const { view, error } of [...now.tabs, ...now.dialogs]) {
      if (error) throw new AddonError(error.code, error.message, error)
      await view?.render()
    }
    return now
  }

  async function everyEntry(): Promise<MenuItem[]> {
    await workspace.refresh()
    const { menu, toolbar } = workspace.state
    const { actions, tools } = await workspace.addMenu(0)
    return [...menu, ...toolbar, ...actions, ...tools]
  }

  async function click(title: string, menu?: readonly MenuItem[]): ReturnType<typeof state> {
    const entries = menu ?? (await everyEntry())
    const entry = entries.find((one) => one.title === title)
    if (!entry) {
      throw new AddonError('E_TEST_FAILED', `No entry has the title "${title}"`, {
        hint: `There are: ${entries.map((one) => one.title).join(', ')}.`,
      })
    }
    await workspace.run(entry.choice)
    return state()
  }

  return Object.assign(kit, { workspace, state, click })
}
