import { isRecord } from '@addons/core/internal'
import type { Permissions } from '@addons/core/internal/manifest'
import { type Tenant, type Versioned, versioned } from '@addons/host'

/** An add-on of the devkit's that is registered as a project of its own. */
export interface Project {
  /** The add-on's id. */
  id: string
  /** Its repository, as `owner/name`. */
  github?: string
}

interface Records {
  /** By id. They are kept out of the workspace, where the model writes. */
  grants: Record<string, Permissions>
  projects: Record<string, Project>
}

export function recordsOf(host: Tenant): Versioned<Records> {
  return versioned<Records>(host.store, 'devkit-addons', {
    version: 1,
    empty: () => ({ grants: {}, projects: {} }),
    check: ({ grants, projects }) =>
      isRecord(grants) && isRecord(projects)
        ? undefined
        : '"grants" and "projects" must be objects',
  })
}

/** The projects that were registered through the devkit. */
export async function listProjects(host: Tenant): Promise<Project[]> {
  return Object.values((await recordsOf(host).get()).projects)
}
