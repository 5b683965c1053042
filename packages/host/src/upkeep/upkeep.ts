import type { Catalogs } from '../catalog/catalogs.js'
import type { Installation } from '../installation.js'
import type { HostOptions } from '../options.js'
import type { TenantParts } from '../tenant/parts.js'
import { installDependencies, listDependencies } from './dependencies.js'
import { sync } from './sync.js'
import type {
  DependencyInfo,
  DependencyOptions,
  SyncOptions,
  SyncOutcome,
  UpdateOptions,
  UpdateOutcome,
} from './types.js'
import { update } from './update.js'
import type { Workshop } from './work.js'

/** Keeps what is installed current and whole. Every change goes through the install pipeline. */
export class Upkeep {
  readonly #workshop: Workshop

  constructor(
    parts: TenantParts,
    installation: Installation,
    options: HostOptions,
    catalogs: Catalogs,
  ) {
    this.#workshop = { parts, installation, options, catalogs }
  }

  update(id: string | undefined, options: UpdateOptions): Promise<UpdateOutcome[]> {
    return update(this.#workshop, id, options)
  }

  sync(options: SyncOptions): Promise<SyncOutcome[]> {
    return sync(this.#workshop, options)
  }

  dependencies(id: string | undefined): Promise<DependencyInfo[]> {
    return listDependencies(this.#workshop, id)
  }

  installDependencies(
    id: string | undefined,
    options: DependencyOptions,
  ): Promise<DependencyInfo[]> {
    return installDependencies(this.#workshop, id, options)
  }
}
