import { existsSync } from 'node:fs'
import { sep } from 'node:path'
import { isAddonError, MCP_SERVER_POINT } from '@addons/core/internal'
import { CHANGE_POINT, type Change } from '@addons/core/internal/kernel'
import type { Tenant } from '@addons/host'
import pLimit from 'p-limit'
import type { AddonServers, Sources } from './addon-servers.js'
import { MCP_FILE, type ServerEntry } from './definition.js'
import type { McpServerInfo } from './server.js'

/** The id under which the feature itself attaches. No add-on can have it. */
export const ID = '@mcp-servers'

const MOST_AT_ONCE = 8
const SETTLE_MS = 100

/** Keeps one host's servers in step with its add-ons. */
export class Imports {
  readonly #host: Tenant
  readonly #addons = new Map<string, { signature: string; servers: AddonServers }>()
  /** Those of earlier versions, whose calls are still in flight. */
  readonly #leaving = new Set<AddonServers>()
  /** The add-ons that have an `mcp.json`. */
  readonly #withFile = new Set<string>()
  #looked = false
  #declared = '[]'
  #started = false
  #closed = false
  #timer: NodeJS.Timeout | undefined

  constructor(host: Tenant) {
    this.#host = host
  }

  list(): McpServerInfo[] {
    return [...this.#addons.values()].flatMap(({ servers }) =>
      servers.servers.map(({ info }) => info),
    )
  }

  async follow(change: Change): Promise<void> {
    const { cause, addon, started } = change
    this.#started = started
    if (cause === 'remove' && addon) return this.#drop(addon)
    if (!this.#looked || cause === 'load') this.#findFiles(addon)
    if (this.#sources(addon).length === 0 && this.#addons.size === 0) return
    const { AddonServers } = await import('./addon-servers.js')
    if (this.#closed) return
    const found = this.#sources(addon)
    const current = found.map((sources) => {
      const { id, folder, declared } = sources
      const signature = JSON.stringify([
        folder?.dir,
        folder?.fingerprint,
        folder?.permissions,
        declared,
      ])
      const known = this.#addons.get(id)
      if (known?.signature === signature && cause !== 'load') return known.servers
      const servers = new AddonServers(this.#host, sources, known?.servers)
      if (known) this.#retire(known.servers)
      this.#addons.set(id, { signature, servers })
      return servers
    })
    const wanted = new Set(found.map(({ id }) => id))
    const gone = (addon ? [addon] : [...this.#addons.keys()]).filter((id) => !wanted.has(id))
    await Promise.all([visit(current, change), ...gone.map((id) => this.#drop(id))])
  }

  /** Notices servers that a running add-on declares or takes back. */
  lookSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined
      const declared = JSON.stringify(this.#host.contributions(MCP_SERVER_POINT))
      if (declared === this.#declared) return
      this.#declared = declared
      const own = this.#host.contributions(CHANGE_POINT).find(({ addon }) => addon === ID)
      // Each server logs its own failures, so only a closing host is left to reject this.
      own?.invoke({ cause: 'start', started: this.#started }).catch(() => {})
    }, SETTLE_MS).unref()
  }

  async close(): Promise<void> {
    this.#closed = true
    clearTimeout(this.#timer)
    const ids = new Set([...this.#addons.keys(), ...[...this.#leaving].map(({ id }) => id)])
    await Promise.all([...ids].map((id) => this.#drop(id)))
  }

  #findFiles(only: string | undefined): void {
    this.#looked = true
    for (const { id, dir } of this.#host.folders(only)) {
      if (existsSync(dir + sep + MCP_FILE)) this.#withFile.add(id)
      else this.#withFile.delete(id)
    }
  }

  #sources(only: string | undefined): Sources[] {
    const contributions = this.#host.contributions(MCP_SERVER_POINT)
    if (only === undefined) this.#declared = JSON.stringify(contributions)
    if (contributions.length === 0 && this.#withFile.size === 0) return []
    const folders = new Map(this.#host.folders(only).map((folder) => [folder.id, folder]))
    const declared = new Map<string, ServerEntry[]>()
    for (const id of this.#withFile) if (folders.has(id)) declared.set(id, [])
    for (const { addon, data } of contributions) {
      if (only === undefined || addon === only)
        declared.set(addon, [...(declared.get(addon) ?? []), data])
    }
    return [...declared].map(([id, entries]) => ({
      id,
      folder: folders.get(id),
      hasFile: this.#withFile.has(id),
      declared: entries,
    }))
  }

  #retire(servers: AddonServers): void {
    this.#leaving.add(servers)
    void servers.close(true).then(() => this.#leaving.delete(servers))
  }

  async #drop(id: string): Promise<void> {
    const current = this.#addons.get(id)?.servers
    this.#addons.delete(id)
    if (current) this.#leaving.add(current)
    const ending = [...this.#leaving].filter((servers) => servers.id === id)
    await Promise.all(ending.flatMap((servers) => [servers.withdraw(), servers.close(false)]))
    for (const servers of ending) this.#leaving.delete(servers)
  }
}

/** A few at a time, since each may start programs. */
async function visit(addons: AddonServers[], change: Change): Promise<void> {
  // An add-on may be disabled at any moment, which refuses what is attached after.
  const unlessStopped = (error: unknown): void => {
    if (!isAddonError(error, 'E_CANCELLED')) throw error
  }
  await Promise.all([
    ...addons.map(({ ready }) => ready.catch(unlessStopped)),
    pLimit(MOST_AT_ONCE).map(addons, (servers) => servers.follow(change).catch(unlessStopped)),
  ])
}
