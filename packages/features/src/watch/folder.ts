import { relative, sep } from 'node:path'
import { isBeside, selectionFilter } from './relevance.js'

/** Longer than the 50 ms within which the watcher drops a file's second change. */
const QUIET_MS = 75

/** What to do when an add-on's files change. */
export interface FolderWatchOptions {
  /** Gets the files of one burst, relative and joined by `/`. It never runs twice at once. */
  onSave(files: string[]): unknown
  /** Hears that the folder cannot be watched, or that `onSave` threw. */
  onError(error: unknown): void
}

/** A folder that is being watched. */
export interface FolderWatch {
  /** Stops watching, and waits for an `onSave` that is under way. */
  close(): Promise<void>
}

/** Watches the files that make up an add-on. No save is missed once this has resolved. */
export async function watchFolder(
  dir: string,
  { onSave, onError }: FolderWatchOptions,
): Promise<FolderWatch> {
  const { watch } = await import('chokidar')
  const inside = (path: string): string => relative(dir, path).split(sep).join('/')
  const selected = selectionFilter(dir)
  const changed = new Set<string>()
  let timer: NodeJS.Timeout | undefined
  let work: Promise<unknown> = Promise.resolve()

  async function flush(): Promise<void> {
    const paths = [...changed].sort()
    changed.clear()
    const files = paths.length > 0 ? selected(paths) : []
    if (files.length > 0) await onSave(files)
  }

  const watcher = watch(dir, {
    ignoreInitial: true,
    followSymlinks: false,
    atomic: false,
    ignored: (path) => isBeside(dir, inside(path)),
  })
  watcher.on('error', onError)
  watcher.on('all', (event, path) => {
    if (event === 'addDir' || event === 'unlinkDir') return
    changed.add(inside(path))
    clearTimeout(timer)
    timer = setTimeout(() => {
      work = work.then(flush).catch(onError)
    }, QUIET_MS)
  })
  await new Promise<void>((resolve) => watcher.once('ready', resolve))
  return {
    async close(): Promise<void> {
      clearTimeout(timer)
      changed.clear()
      await watcher.close()
      await work
    },
  }
}
