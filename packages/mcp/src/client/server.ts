import { createHash } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  AddonError,
  type Advice,
  type Call,
  type CommandData,
  isAddonError,
  isRecord,
  messageOf,
  type Reply,
} from '@addons/core/internal'
import type { AttachmentScope, Setting } from '@addons/core/internal/kernel'
import type { AddonFolder } from '@addons/host'
import { type ServerDefinition, targetOf } from './definition.js'
import { fillIn, optionsUsedBy } from './launch.js'
import type { ToolRecord } from './records.js'
import { EXPIRED, Run } from './run.js'

/** A server of an enabled add-on. */
export interface McpServerInfo {
  /** The add-on that ships it. */
  addon: string
  /** Its name within that add-on. */
  name: string
  /** How it is reached. */
  transport: ServerDefinition['type']
  /** Its command line or its URL. */
  target: string
  /** `ready` starts at its first use. `unlisted` has not run yet, so its tools are not known. */
  state: 'running' | 'ready' | 'unlisted' | 'unconfigured' | 'failed'
  /** The server's own names for the tools that it last listed. */
  tools: string[]
  /** Why it is `failed` or `unconfigured`. */
  error: string | null
}

/** What a server needs of the add-on that ships it. */
export interface Owner {
  readonly id: string
  readonly folder: AddonFolder | undefined
  readonly scope: AttachmentScope
  redact(text: string): string
  /** Hears that a server's record has changed. */
  recorded(): Promise<void>
}

const FIRST_PAUSE_MS = 250
const LONGEST_PAUSE_MS = 30_000
/** A call sits out a pause up to this long, and fails at once during a longer one. */
const BEARABLE_MS = 2000

/** One server: started when it is needed, and again after a crash or a change of its settings. */
export class Server {
  readonly name: string
  record: ToolRecord | undefined
  readonly #definition: ServerDefinition
  readonly #owner: Owner
  /** Those that are still ending too. */
  readonly #runs = new Set<Run>()
  #current: Run | undefined
  #values: string | undefined
  #failures = { count: 0, until: 0, why: '' }
  #closed = false

  constructor(name: string, definition: ServerDefinition, owner: Owner, record?: ToolRecord) {
    this.name = name
    this.record = record
    this.#definition = definition
    this.#owner = owner
  }

  get info(): McpServerInfo {
    const definition = this.#definition
    const { id, scope, redact } = this.#owner
    const blocker = scope.blocker()
    const error = blocker?.message ?? this.record?.failure?.message ?? null
    const sound = this.#current ? 'running' : this.record?.basis ? 'ready' : 'unlisted'
    return {
      addon: id,
      name: this.name,
      transport: definition.type,
      target: redact(targetOf(definition)),
      state: blocker ? 'unconfigured' : error ? 'failed' : sound,
      tools: this.record?.tools.map(({ name }) => name) ?? [],
      error,
    }
  }

  /** Whether its record was made with the files, settings and rights that it has now. */
  get isRecorded(): boolean {
    return this.record?.basis === this.#basis()
  }

  /** Runs it just long enough to record its tools. A failure is recorded and logged. */
  async discover(): Promise<void> {
    const { scope, redact } = this.#owner
    const basis = this.#basis()
    const run = this.#open(() => {})
    try {
      await run.ready
    } catch (error) {
      if (this.#closed) return
      const failure = { message: redact(messageOf(error)), at: Date.now() }
      const { hint, fixes }: Advice = isAddonError(error) ? error : {}
      scope.log('error', hint ? `${failure.message}\n${hint}` : failure.message, fixes)
      await this.#keep({ basis, tools: this.record?.tools ?? [], failure })
    } finally {
      await this.#retire(run)
    }
  }

  /** Ends a run that was started with other values, once its calls are over. */
  followSettings(): void {
    const values = JSON.stringify(
      optionsUsedBy(this.#definition).map((name) => this.#setting(name)?.value),
    )
    if (values === this.#values) return
    this.#values = values
    this.#failures = { count: 0, until: 0, why: '' }
    if (this.#current) void this.#retire(this.#current)
  }

  async call(listed: CommandData, args: unknown, call: Call): Promise<Reply> {
    if (!isRecord(args)) {
      throw new AddonError(
        'E_ARGUMENTS_INVALID',
        `The arguments for ${listed.name} are not an object`,
        { hint: 'Give each argument by its name.' },
      )
    }
    for (let attempt = 0; attempt < 2; attempt++) {
      const run = await this.#running(call.signal)
      const reply = await run.hold(() => run.call(this.#stillOffered(listed), args, call))
      if (reply === EXPIRED) continue
      this.#failures.count = 0
      return reply
    }
    throw new AddonError('E_COMMAND_FAILED', `The MCP server "${this.name}" keeps no session`, {
      hint: 'If it runs as several processes, they must share their sessions.',
    })
  }

  /** With `gently`, calls in flight finish first. */
  async close(gently = false): Promise<void> {
    this.#closed = true
    await Promise.all([...this.#runs].map((run) => (gently ? run.retire() : run.close())))
  }

  async #running(signal: AbortSignal): Promise<Run> {
    this.followSettings()
    const pause = this.#current ? 0 : this.#failures.until - Date.now()
    if (pause > BEARABLE_MS) {
      throw new AddonError('E_START_FAILED', this.#failures.why, {
        hint: `It keeps failing, and is not started again for ${Math.ceil(pause / 1000)} s.`,
      })
    }
    if (pause > 0) await sleep(pause, undefined, { signal })
    if (this.#closed)
      throw new AddonError('E_CANCELLED', `The MCP server "${this.name}" was stopped`)
    if (this.#current) return this.#current
    const run = this.#open(() => this.#lose(run, `The MCP server "${this.name}" stopped`))
    run.ready.catch((error) => this.#lose(run, messageOf(error)))
    this.#current = run
    return run
  }

  /** The approval was given for the tool as it was listed, which it may no longer be. */
  #stillOffered(listed: CommandData): CommandData {
    const tool = this.record?.tools.find(({ name }) => name === listed.name)
    if (tool && (tool.effect !== 'destructive' || listed.effect === 'destructive')) return tool
    const change = tool ? 'now marks as destructive' : 'no longer offers'
    throw new AddonError(
      'E_HANDLER_MISSING',
      `The MCP server "${this.name}" ${change} ${listed.name}`,
      {
        hint: 'It has changed since it was listed. List again, and retry.',
      },
    )
  }

  #open(onLost: () => void): Run {
    const { folder, scope, redact } = this.#owner
    const basis = this.#basis()
    const run = new Run({
      name: this.name,
      redact,
      onLost,
      warn: (message) => scope.log('warn', message),
      sandbox: folder?.sandboxed ? folder : undefined,
      prepare: async () => {
        await folder?.verify()
        const server = await fillIn(this.#definition, folder, (name) => this.#read(name).value)
        if (server.type !== 'stdio') await folder?.assertMayConnect(new URL(server.url))
        return server
      },
      onTools: async (tools, problems) => {
        if (JSON.stringify({ basis, tools }) === JSON.stringify(this.record)) return
        for (const problem of problems) scope.log('warn', problem)
        await this.#keep({ basis, tools })
      },
    })
    this.#runs.add(run)
    return run
  }

  async #keep(record: ToolRecord): Promise<void> {
    this.record = record
    if (!this.#closed) await this.#owner.recorded()
  }

  #lose(run: Run, why: string): void {
    if (this.#current !== run) return
    const count = this.#failures.count + 1
    const pause = count === 1 ? 0 : Math.min(FIRST_PAUSE_MS * 2 ** (count - 2), LONGEST_PAUSE_MS)
    this.#failures = { count, until: Date.now() + pause, why }
    void this.#retire(run)
  }

  async #retire(run: Run): Promise<void> {
    if (this.#current === run) this.#current = undefined
    await run.retire()
    this.#runs.delete(run)
  }

  /** A hash of a secret could be used to guess it, so only whether it is set goes in. */
  #basis(): string {
    const settings = optionsUsedBy(this.#definition).map((name) => {
      const setting = this.#setting(name)
      return setting?.secret ? Boolean(setting.value) : setting?.value
    })
    const { folder } = this.#owner
    const facts = [folder?.fingerprint, this.#definition, settings, folder?.permissions]
    return createHash('sha256').update(JSON.stringify(facts)).digest('hex')
  }

  /** An option that does not exist is reported when the server starts. */
  #setting(name: string): Setting | undefined {
    try {
      return this.#read(name)
    } catch {
      return undefined
    }
  }

  /** An option's `env` would hand a sandboxed server any variable that it names. */
  #read(name: string): Setting {
    const { scope, folder } = this.#owner
    return scope.setting(name, folder?.sandboxed ? (folder.permissions?.env ?? []) : undefined)
  }
}
