import { setMaxListeners } from 'node:events'
import { currentContext, type EnclosingTurn } from '../context.js'
import type { Kernel } from '../kernel/kernel.js'
import { Parts } from './parts.js'
import { TurnRun } from './turn-run.js'
import type { Turn, TurnOptions, TurnResult } from './types.js'

/** The turn that led to the running code, if it is this tenant's and is still under way. */
export function enclosingTurn(tenant: { name: string }): EnclosingTurn | undefined {
  const context = currentContext()
  return context?.tenant.name === tenant.name && !context.turn?.ended ? context.turn : undefined
}

/** Takes one input through the add-ons and the model, running commands until the model answers. */
export function runTurn(kernel: Kernel, input: string, options: TurnOptions = {}): Turn {
  const parts = new Parts()
  const controller = new AbortController()
  // Each parallel call listens to it.
  setMaxListeners(0, controller.signal)
  const cancel = (): void => {
    controller.abort()
    parts.unpace()
  }
  let ended = false
  const run = async (): Promise<TurnResult> => {
    if (options.signal?.aborted) cancel()
    options.signal?.addEventListener('abort', cancel)
    try {
      return await new TurnRun(kernel, options, parts, controller.signal).run(input)
    } finally {
      ended = true
      options.signal?.removeEventListener('abort', cancel)
      parts.close()
    }
  }
  let running: Promise<TurnResult> | undefined
  const start = (): Promise<TurnResult> => {
    running ??= run()
    // A failure is thrown where the turn is read, which may be long after it happens.
    running.catch(() => {})
    return running
  }
  return {
    result() {
      parts.unpace()
      return start()
    },
    async *[Symbol.asyncIterator]() {
      const outcome = start()
      try {
        yield* parts.read()
      } finally {
        if (!ended) cancel()
        await outcome
      }
    },
  }
}
