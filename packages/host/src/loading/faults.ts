import { realpathSync } from 'node:fs'
import { join, sep } from 'node:path'
import { pathToFileURL } from 'node:url'
import { types } from 'node:util'
import { messageOf } from '@addons/core/internal'
import { SCRIPT_PLACE, stackOf } from './stacks.js'

/** How long the handler outlives the last add-on, for work that was already under way. */
const GRACE_MS = 10_000

/** One load of an add-on, as a source of faults. */
export interface Suspect {
  packagesDir?: string | undefined
  onFault(error: Error): void
}

/** The claim on one load's faults. */
export interface Watch {
  /** Unique in the process. Frames of scripts named with it are this load's. */
  readonly load: number
  /** Passes on a fault that was caught before it reached the process. */
  report(thrown: unknown): void
  /** Marks an error as this load's, in case it goes unhandled. */
  mark(error: unknown): void
  end(): void
}

type Emit = (this: unknown, event: string, ...args: unknown[]) => boolean
const emitter = process as unknown as { emit: Emit }

/**
 * Wraps `process.emit` and adds no `uncaughtException` or `unhandledRejection` listener. Node
 * takes any such listener as handling every fault, so the app's own would no longer end the
 * process as they should; and an app's listener that exits would hear of an add-on's.
 */
class Faults {
  readonly #suspects = new Map<number, Suspect>()
  readonly #marks = new WeakMap<object, number>()
  readonly #retiredFolders = new Set<string>()
  #loads = 0
  #hook: { emit: Emit; inner: Emit } | undefined
  #grace: NodeJS.Timeout | undefined
  #hookHeard = false
  #raised: unknown

  watch(suspect: Suspect): Watch {
    const load = ++this.#loads
    if (this.#suspects.size === 0) {
      clearTimeout(this.#grace)
      process.on('uncaughtExceptionMonitor', this.#monitor)
      if (!this.#hook) this.#install()
    }
    this.#suspects.set(load, suspect)
    return this.#watchOf(load)
  }

  // Apart from `watch`, so that code which outlives its load does not hold on to the suspect.
  #watchOf(load: number): Watch {
    return {
      load,
      report: (thrown) => this.#report(load, thrown),
      mark: (error) => {
        if (typeof error === 'object' && error !== null) this.#marks.set(error, load)
      },
      end: () => this.#end(load),
    }
  }

  #end(load: number): void {
    const packagesDir = this.#suspects.get(load)?.packagesDir
    if (packagesDir) this.#retiredFolders.add(packagesDir)
    if (!this.#suspects.delete(load) || this.#suspects.size > 0) return
    process.off('uncaughtExceptionMonitor', this.#monitor)
    this.#grace = setTimeout(() => this.#uninstall(), GRACE_MS).unref()
  }

  #install(): void {
    const faults = this
    const inner = emitter.emit
    const emit: Emit = function (event, ...args) {
      return (
        (faults.#hook?.emit === emit && faults.#claim(event, args)) ||
        inner.call(this, event, ...args)
      )
    }
    this.#hook = { emit, inner }
    emitter.emit = emit
  }

  // If another library has since wrapped ours, it stays in the chain and passes everything on.
  #uninstall(): void {
    if (emitter.emit === this.#hook?.emit) emitter.emit = this.#hook.inner
    this.#hook = undefined
    this.#retiredFolders.clear()
  }

  // Libraries such as signal-exit put back an `emit` that they saved earlier, which drops ours.
  readonly #monitor = (): void => {
    if (!this.#hookHeard) this.#install()
    this.#hookHeard = false
  }

  #claim(event: string, [thrown, origin]: unknown[]): boolean {
    if (event === 'uncaughtExceptionMonitor') this.#hookHeard = true
    if (event !== 'uncaughtException' && event !== 'unhandledRejection') return false
    // Once a stack has been read, Node no longer prints the source line of a fatal rejection. So
    // one that is about to be raised as an exception is traced then.
    const waits = event === 'unhandledRejection' && !this.#marks.has(thrown as object)
    if (waits && raisesRejections()) return false
    const loads = this.#trace(thrown)
    if (loads.length === 0) return false
    // With --unhandled-rejections=strict, one rejection arrives as both events.
    const repeated = event === 'unhandledRejection' && this.#raised === thrown
    this.#raised = origin === 'unhandledRejection' ? thrown : undefined
    if (!repeated) for (const load of loads) this.#report(load, thrown)
    return true
  }

  #trace(thrown: unknown): number[] {
    const frames = (stackOf(thrown).match(/^\s+at .*/gm) ?? []).join('\n')
    const [own] = frames.matchAll(SCRIPT_PLACE)
    const load = own ? Number(own[1]) : this.#marks.get(thrown as object)
    if (load !== undefined) return load <= this.#loads ? [load] : []
    // Node loads a package once, so its fault belongs to every load that shares it.
    const sharing = [...this.#suspects].filter(([, { packagesDir }]) => ranIn(packagesDir, frames))
    if (sharing.length > 0) return sharing.map(([load]) => load)
    return [...this.#retiredFolders].some((folder) => ranIn(folder, frames)) ? [0] : []
  }

  #report(load: number, thrown: unknown): void {
    const isError = types.isNativeError(thrown) || thrown instanceof Error
    const error = isError ? thrown : new Error(messageOf(thrown), { cause: thrown })
    const suspect = this.#suspects.get(load)
    try {
      if (suspect) suspect.onFault(error)
      else warn('An add-on failed after it was unloaded', error)
    } catch (failure) {
      warn("An add-on's fault could not be reported", failure)
    }
  }
}

function raisesRejections(): boolean {
  if (process.listenerCount('unhandledRejection') > 0) return false
  const flags = [process.env.NODE_OPTIONS, ...process.execArgv].join(' ')
  const mode = /.*--unhandled[-_]rejections[=\s"]+([\w-]+)/s.exec(flags)?.[1]
  return mode === undefined || mode === 'throw'
}

function warn(what: string, thrown: unknown): void {
  // The message is left out: nothing here can tell whether it holds a secret.
  const frame = /^\s+(at .*)/m.exec(stackOf(thrown))?.[1]
  process.emitWarning(frame ? `${what}, ${frame}` : what, 'AddonWarning')
}

function ranIn(packagesDir: string | undefined, frames: string): boolean {
  if (!packagesDir) return false
  let folder = join(packagesDir, 'node_modules')
  try {
    folder = realpathSync(folder)
  } catch {
    // It has been removed, and its code may still be running.
  }
  // A linked folder may hold the very host that runs it, and a frame of that proves nothing.
  const others = frames.replace(/^.*node_modules[\\/]@addons[\\/].*$/gm, '')
  return others.includes(folder + sep) || others.includes(`${pathToFileURL(folder)}/`)
}

const SHARED = Symbol.for('addons.faults')

/** Claims the uncaught faults of one load. All hosts and copies of this package share a handler. */
export function watchFaults(suspect: Suspect): Watch {
  const shared = globalThis as { [SHARED]?: Pick<Faults, 'watch'> }
  shared[SHARED] ??= new Faults()
  return shared[SHARED].watch(suspect)
}
