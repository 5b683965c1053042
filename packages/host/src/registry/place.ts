import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type Paths, pathsIn } from '../home.js'
import { tenantFolder } from '../storage/layout.js'
import { OPERATOR } from '../storage/storage.js'

/** Where a host's files go: its home, or else a temporary folder, made on demand and removed at close. */
export class Place {
  /** Undefined for a host with no home. */
  readonly home: Paths | undefined
  #temporary: Paths | undefined

  /** A home that `isTemporary` is removed at close. */
  constructor(home: Paths | undefined, isTemporary = false) {
    this.home = home
    if (isTemporary) this.#temporary = home
  }

  get paths(): Paths {
    if (this.home) return this.home
    this.#temporary ??= pathsIn(realpathSync(mkdtempSync(join(tmpdir(), 'addons-'))))
    return this.#temporary
  }

  /** The folders as one tenant sees them. */
  pathsOf(tenant: string): Paths {
    const { home, profile } = this.paths
    return pathsIn(home, tenantFolder(profile, tenant))
  }

  /** An add-on's own folder, made if need be. */
  dataDir(id: string, tenant = OPERATOR): string {
    const dir = join(this.pathsOf(tenant).data, id)
    mkdirSync(dir, { recursive: true })
    return dir
  }

  async close(): Promise<void> {
    if (!this.#temporary) return
    await rm(this.#temporary.home, { recursive: true, force: true, maxRetries: 3 })
  }
}
