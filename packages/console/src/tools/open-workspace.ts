import { Workspace } from '@addons/tool/workspace'
import type { ConsoleContext } from '../context.js'
import { describeError } from '../http.js'
import type { OpenView, Views } from '../views/views.js'
import { savedTabs } from './saved-tabs.js'

/** Gives the console's one workspace, in the present language and theme. It is restored at its first use. */
export function workspaceOf(
  context: ConsoleContext,
  views: Views,
): () => Promise<Workspace<OpenView>> {
  const { host, broadcast, defer } = context
  const record = savedTabs(host.store)
  let appearance = { lang: '', theme: '' }
  let restoring: Promise<void> | undefined
  let saving: Promise<unknown> = Promise.resolve()
  let saved = ''
  let told = ''
  let closed = false

  const workspace = new Workspace<OpenView>({
    source: host,
    lang: () => appearance.lang,
    translate: (addon, key) => host.locale.trans(key, undefined, { addon }),
    show: (addon, data) => views.register(addon, data),
    hide: (view) => views.release(view.key),
    describe: (thrown) => describeError(thrown, host),
    onChange(revealed) {
      if (closed) return
      const state = JSON.stringify(workspace.state)
      if (revealed || state !== told) broadcast('tools', revealed)
      told = state
      save()
    },
  })

  function alert(thrown: unknown): void {
    broadcast('alert', { message: describeError(thrown, host).message })
  }

  function save(): void {
    const tabs = workspace.saved
    if (JSON.stringify(tabs) === saved) return
    saved = JSON.stringify(tabs)
    saving = saving.then(() => record.update(() => ({ tabs }))).catch(alert)
  }

  async function restore(): Promise<void> {
    const { tabs } = await record.get()
    if (closed) return
    saved = JSON.stringify(tabs)
    workspace.restore(tabs).catch(alert)
    defer(host.onChange(() => void workspace.refresh().catch(alert)))
  }

  defer(async () => {
    closed = true
    await saving
  })

  return async () => {
    const before = appearance
    const [lang, theme] = await Promise.all([
      host.settings.get('app', 'lang'),
      host.settings.get('app', 'theme'),
    ])
    appearance = { lang: String(lang), theme: String(theme) }
    restoring ??= restore().catch((error) => {
      restoring = undefined
      throw error
    })
    await restoring
    if (before.lang !== lang || before.theme !== theme) workspace.refresh().catch(alert)
    return workspace
  }
}
