import { isAbsolute } from 'node:path'
import { messageOf } from '@addons/core/internal'
import type { Tenant } from '@addons/host'
import { type FolderWatch, watchFolder } from './folder.js'

/** How the reload of one add-on ended. */
export interface Reload {
  /** The add-on's id. */
  id: string
  /** The files that changed, relative to its folder. */
  files: string[]
  /** Why it failed, if it did. */
  error?: unknown
}

/** How to follow linked add-ons. */
export interface WatchOptions {
  /** Hears of each reload. By default, failures go to standard error. */
  onReload?(reload: Reload): void
}

/** A feature that reloads each enabled, linked add-on when its files are saved. */
export function watch({
  onReload = printFailure,
}: WatchOptions = {}): (host: Tenant) => Promise<() => Promise<void>> {
  return async (host) => {
    // The host's reload reaches its tenants.
    if (host.name !== '') return async () => {}
    const watched = new Map<string, FolderWatch & { dir: string }>()
    let work = Promise.resolve()
    let queued = false

    async function follow(wanted: Map<string, string>): Promise<void> {
      for (const [id, folder] of watched) {
        if (wanted.get(id) === folder.dir) continue
        watched.delete(id)
        await folder.close()
      }
      const unused = new Set(host.list().flatMap(({ id, state }) => (state === 'ready' ? id : [])))
      for (const [id, dir] of wanted) {
        if (watched.has(id)) continue
        const folder = await watchFolder(dir, {
          onSave: (files) =>
            host.reload(id).then(
              () => onReload({ id, files }),
              (error) => onReload({ id, files, error }),
            ),
          onError: (error) => onReload({ id, files: [], error }),
        })
        watched.set(id, { ...folder, dir })
        // Code that has not been read yet could not run on after a bad save.
        if (unused.has(id))
          await host.reload(id).catch((error) => onReload({ id, files: [], error }))
      }
    }

    function update(): void {
      if (queued) return
      queued = true
      work = work.then(() => {
        queued = false
        return follow(linkedFolders(host))
      })
    }

    const undo = host.onChange(update)
    update()
    await work
    return async () => {
      undo()
      await work
      await follow(new Map())
    }
  }
}

/** Those that have failed count too, for the next save may mend them. */
function linkedFolders(host: Tenant): Map<string, string> {
  const running = new Map(host.folders().map(({ id, dir }) => [id, dir]))
  const linked = new Map<string, string>()
  for (const { id, enabled, pin, source } of host.list()) {
    if (enabled && pin === null && source && isAbsolute(source))
      linked.set(id, running.get(id) ?? source)
  }
  return linked
}

function printFailure({ id, error }: Reload): void {
  if (error !== undefined) console.error(`[${id}] ${messageOf(error)}`)
}
