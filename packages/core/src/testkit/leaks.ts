import { AsyncLocalStorage, createHook } from 'node:async_hooks'
import { setImmediate, setTimeout } from 'node:timers/promises'
import type { Link } from '../declaration.js'
import { AddonError } from '../errors.js'

const WATCHED = new Map([
  ['Timeout', 'a timer'],
  ['TCPWRAP', 'a socket'],
  ['UDPWRAP', 'a socket'],
  ['TCPSERVERWRAP', 'a server'],
  ['PIPESERVERWRAP', 'a server'],
  ['PROCESSWRAP', 'a child process'],
  ['FSEVENTWRAP', 'a file watcher'],
  ['WORKER', 'a worker thread'],
])

// Closing a socket or killing a child takes effect a little after the call.
const GRACE_MS = 500
const POLL_MS = 10
const FRAMES = 30

interface Handle {
  hasRef?(): boolean | undefined
  unref?(): void
}

interface Resource {
  what: string
  handle: Handle
  frames: string[]
}

/** Notices the timers, sockets and children that an add-on's code makes and leaves behind. */
export class LeakDetector {
  readonly #inAddon = new AsyncLocalStorage<boolean>()
  readonly #open = new Map<number, Resource>()
  readonly #hook = createHook({
    init: (id, type, _trigger, handle: Handle) => {
      const what = WATCHED.get(type)
      if (what && this.#inAddon.getStore()) this.#open.set(id, { what, handle, frames: callers() })
    },
    destroy: (id) => this.#open.delete(id),
  }).enable()

  /** Runs the add-on's code. */
  run<T>(work: () => T): T {
    return this.#inAddon.run(true, work)
  }

  /** A link whose requests are the host's code, though the add-on makes them. */
  outside<T extends Link>(link: T): T {
    return {
      ...link,
      request: (...request) => this.#inAddon.run(false, () => link.request(...request)),
      notify: (notice) => this.#inAddon.run(false, () => link.notify(notice)),
    }
  }

  /** Describes each leak, and lets go of it so that the test runner can still exit. */
  async finish(): Promise<string[]> {
    const isClosing = ({ what }: Resource): boolean => what !== 'a timer'
    // Node reports a cleared timer to the hook in the next turn of the event loop.
    await setImmediate()
    for (let waited = 0; waited < GRACE_MS && this.#leaks().some(isClosing); waited += POLL_MS) {
      await setTimeout(POLL_MS)
    }
    this.#hook.disable()
    this.#inAddon.disable()
    return this.#leaks().map(({ what, handle, frames }) => {
      if (what === 'a timer') clearTimeout(handle as NodeJS.Timeout)
      else handle.unref?.()
      const origin = frames.find(isAuthors) ?? frames.find((frame) => !frame.includes('node:'))
      return origin ? `${what}, made ${origin}` : what
    })
  }

  #leaks(): Resource[] {
    return [...this.#open.values()].filter(({ handle, frames }) => {
      const repeats = frames.some((frame) => /setInterval.* \(node:timers/.test(frame))
      // Connection pools keep idle sockets and timers that hold nothing up, and are no leak.
      return handle.hasRef?.() || (repeats && isAuthors(frames.find(isPastTimers) ?? ''))
    })
  }
}

/** Fails a test with what `finish` found. */
export function assertNoLeaks(addon: string, leaks: readonly string[]): void {
  if (leaks.length === 0) return
  throw new AddonError('E_LEAK', `${addon} left behind:\n- ${leaks.join('\n- ')}`, {
    hint: 'Release each with this.defer(() => …).',
    addon,
  })
}

function isPastTimers(frame: string): boolean {
  return !/node:(internal\/)?(async_hooks|timers)/.test(frame)
}

function isAuthors(frame: string): boolean {
  return /:\d+/.test(frame) && !/node:|node_modules/.test(frame)
}

function callers(): string[] {
  const limit = Error.stackTraceLimit
  Error.stackTraceLimit = FRAMES
  const { stack = '' } = new Error()
  Error.stackTraceLimit = limit
  // The message, this function and the hook come first.
  return stack
    .split('\n')
    .slice(3)
    .map((frame) => frame.trim())
}
