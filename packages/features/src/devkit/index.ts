import type { Feature, Host } from '@addons/host'
import type { DevkitOptions } from './types.js'

export { grantPermissions, requestedPermissions } from './grants.js'
export { listProjects, type Project } from './records.js'
export type { CodingAgent, DevkitOptions } from './types.js'

/** The feature through which a model builds add-ons, which run sandboxed. Tenants do not get it. */
export function devkit(options: DevkitOptions): Feature {
  return async (tenant) => {
    if (tenant.name !== '') return () => {}
    const { commandsOf } = await import('./commands.js')
    return tenant.attach('@devkit', { contributions: commandsOf(tenant as Host, options) })
  }
}
