import { AddonError } from '../errors.js'
import type { Kernel } from '../kernel/kernel.js'
import type { Undo } from '../lifetime.js'
import { AGENT_SERVICE, type AgentRequest } from './agent-types.js'

/** A run that is under way, and the add-on that it belongs to. */
interface Served {
  addon: string
  serve(request: AgentRequest): Promise<unknown>
}

const runsByKernel = new WeakMap<Kernel, Map<string, Served>>()

/** Lets one add-on, and no other, reach a run by its id until the undo is called. */
export function serveRun(kernel: Kernel, id: string, served: Served): Undo {
  const runs = runsByKernel.get(kernel) ?? provideService(kernel)
  runs.set(id, served)
  return () => void runs.delete(id)
}

function provideService(kernel: Kernel): Map<string, Served> {
  const runs = new Map<string, Served>()
  runsByKernel.set(kernel, runs)
  kernel.services.provide(AGENT_SERVICE, (request: AgentRequest, addon) => {
    const run = runs.get(request.run)
    if (run?.addon === addon) return run.serve(request)
    throw new AddonError('E_CANCELLED', `${addon} has no such run under way`, {
      hint: 'An agent can use only its own run, and only until it answers. Await each turn.',
      addon,
    })
  })
  return runs
}
