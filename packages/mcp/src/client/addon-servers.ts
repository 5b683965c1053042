import { type Call, COMMAND_POINT, messageOf, type Undo } from '@addons/core/internal'
import type { AttachedContribution, AttachmentScope, Change } from '@addons/core/internal/kernel'
import type { AddonFolder, Tenant } from '@addons/host'
import { checkServer, readServers, type ServerEntry } from './definition.js'
import { withSettings } from './launch.js'
import { readRecords, writeRecords } from './records.js'
import { type Owner, Server } from './server.js'

/** Where an add-on's servers are defined. */
export interface Sources {
  id: string
  folder: AddonFolder | undefined
  hasFile: boolean
  declared: ServerEntry[]
}

/** How long start-ups leave a failing server alone, since each try may take a minute. */
const RETRY_MS = 5 * 60_000

/** The servers of one add-on, whose tools it keeps attached as commands. */
export class AddonServers implements Owner {
  readonly id: string
  readonly folder: AddonFolder | undefined
  readonly servers: Server[] = []
  /** Resolves when the recorded tools are attached. */
  readonly ready: Promise<void>
  scope!: AttachmentScope
  readonly #host: Tenant
  #leave: Undo | undefined
  #detach: Undo | undefined
  #offering: Promise<void> = Promise.resolve()
  #closed = false

  /** It takes over from `previous`, which has the servers of the add-on's earlier version. */
  constructor(host: Tenant, sources: Sources, previous: AddonServers | undefined) {
    this.id = sources.id
    this.folder = sources.folder
    this.#host = host
    this.ready = this.#load(sources, previous)
  }

  readonly redact = (text: string): string => this.#host.redact(text)

  /** Reads the tools that are not known, as far as a change allows a server to be started. */
  async follow({ cause, started }: Change): Promise<void> {
    await this.ready
    if (this.#closed) return
    const visits = this.servers.map(async (server) => {
      server.followSettings()
      if (this.scope.blocker()) return
      const { record } = server
      const failure = record?.failure
      const retry = failure && (cause === 'renew' || Date.now() - failure.at > RETRY_MS)
      if (cause === 'load' || (started && (retry || !server.isRecorded))) await server.discover()
      else if (record && retry) {
        // The new value may be the cure, so the next start-up tries again.
        server.record = { basis: '', tools: record.tools }
        await this.recorded()
      } else if (failure && started) this.scope.log('warn', failure.message)
    })
    await Promise.all(visits)
  }

  async recorded(): Promise<void> {
    await this.#offer()
    const records = this.servers.flatMap(({ name, record }) => (record ? [{ name, record }] : []))
    await writeRecords(
      this.#host.store,
      this.id,
      records.map(({ name, record }) => [name, record]),
    ).catch((error) => this.scope.log('warn', `MCP tools were not recorded: ${messageOf(error)}`))
  }

  /** Takes its commands away. */
  async withdraw(): Promise<void> {
    this.#closed = true
    await Promise.allSettled([this.ready, this.#offering])
    this.#detach?.()
    this.#leave?.()
  }

  /** With `gently`, calls in flight finish first. */
  async close(gently: boolean): Promise<void> {
    await this.ready.catch(() => {})
    await Promise.all(this.servers.map((server) => server.close(gently)))
  }

  async #load(
    { folder, hasFile, declared }: Sources,
    previous: AddonServers | undefined,
  ): Promise<void> {
    const onAttach = (scope: AttachmentScope): void => {
      this.scope = scope
    }
    this.#leave = await this.#host.attach(this.id, { contributions: [], onAttach })
    const warn = (error: unknown): undefined => void this.scope.log('warn', messageOf(error))
    const [listed = [], records] = await Promise.all([
      folder && hasFile ? readServers(folder.dir).catch(warn) : undefined,
      readRecords(this.#host.store, this.id).catch(warn),
    ])
    for (const entry of [...listed, ...declared]) {
      const { name } = entry
      try {
        if (this.servers.some((server) => server.name === name))
          throw new Error(`The MCP server "${name}" is defined twice; the first is used`)
        const definition = withSettings(name, checkServer(entry), folder?.manifest)
        this.servers.push(new Server(name, definition, this, records?.get(name)))
      } catch (error) {
        warn(error)
      }
    }
    await previous?.withdraw()
    await this.#offer()
  }

  #offer(): Promise<void> {
    const replace = async (): Promise<void> => {
      if (this.#closed) return
      this.#detach?.()
      this.#detach = await this.#host.attach(this.id, { contributions: this.#commands() })
    }
    this.#offering = this.#offering.then(replace, replace)
    return this.#offering
  }

  /** A tool keeps its name, unless the add-on or an earlier server has it. */
  #commands(): AttachedContribution[] {
    const own = this.#host.contributions(COMMAND_POINT).filter(({ addon }) => addon === this.id)
    const taken = new Set(own.map(({ data }) => data.name))
    return this.servers.flatMap((server) =>
      (server.record?.tools ?? []).map((tool) => {
        let { name } = tool
        while (taken.has(name) || name.trim() === '') name = `${server.name}.${name}`
        taken.add(name)
        const handler = (args: unknown, call: Call): unknown => server.call(tool, args ?? {}, call)
        return { point: COMMAND_POINT, data: { ...tool, name }, handler }
      }),
    )
  }
}
