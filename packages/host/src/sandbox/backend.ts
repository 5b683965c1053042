import { realpath } from 'node:fs/promises'
import { resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  AddonError,
  type Backend,
  type Call,
  type Contribution,
  type Declaration,
  type Link,
  type Notice,
  type PointRule,
  START,
  type StopReason,
  type Undo,
} from '@addons/core'
import type { Permissions } from '@addons/core/manifest'
import { type Entry, filesOf } from '../artifacts/entry.js'
import type { Bundle } from '../loading/bundle.js'
import { shownFolder, within } from '../loading/paths.js'
import { Stacks } from '../loading/stacks.js'
import { BackOff } from './back-off.js'
import { launch } from './launch.js'
import type { Owner } from './plan.js'
import { type Plan, planFor } from './plan.js'
import { type ProcessOwner, SandboxProcess } from './process.js'
import type { ChildQuestion } from './protocol.js'
import { RemoteCalls } from './remote-calls.js'
import { Rights } from './rights.js'
import { snapshots } from './snapshot.js'
import { withFiles } from './staging.js'
import { malformed, readDeclaration } from './untrusted.js'

const START_MS = 30_000
const STOP_MS = 6000
const IDLE_MS = 300_000

interface Run {
  child: SandboxProcess
  calls: RemoteCalls
}

/** Runs an add-on, from files that have been verified, in a process that has only these permissions. */
export async function openSandboxed(
  owner: Owner,
  entry: Entry,
  link: Link,
  permissions: Permissions,
): Promise<Backend> {
  const { id } = entry
  const files = filesOf(entry)
  if (!files) {
    throw new AddonError('E_LOAD_FAILED', `${id} is part of the app, so it cannot be sandboxed`, {
      hint: 'Install it from a folder.',
      addon: id,
    })
  }
  const kind = await owner.library.kinds.get(entry)
  const rights = new Rights(id, kind, permissions, owner.kernel)
  const restricted = rights.restrict(link)
  const plan = await planFor(owner, entry, files, link, permissions, kind)
  const snapshot = snapshots(owner, link, restricted)
  const backend = new SandboxBackend(owner, plan, rights, restricted, snapshot)
  try {
    await backend.connect()
    return backend
  } catch (thrown) {
    await backend.stop('disable')
    const blame = { addon: id, what: `Loading ${id}`, mapStack: backend.mapStack }
    throw owner.kernel.reporter.blame(thrown, { ...blame, code: 'E_LOAD_FAILED' })
  }
}

/** Outlives its processes: one that has ended is replaced on the next use. */
class SandboxBackend implements Backend {
  declaration!: Declaration
  readonly #id: string
  readonly #idle: NodeJS.Timeout
  readonly #unwatch: Undo
  readonly #backOff = new BackOff()
  #stacks: Stacks | undefined
  /** The rule of each handler's point. */
  #rules = new Map<string, PointRule>()
  #run: Run | undefined
  #connecting: Promise<Run> | undefined
  #retiring: Promise<void> | undefined
  #requestsOfStart = 0
  #started = false
  #stopped = false

  constructor(
    private readonly owner: Owner,
    private readonly plan: Plan,
    private readonly rights: Rights,
    private readonly link: Link,
    private readonly snapshot: ProcessOwner['snapshot'],
  ) {
    this.#id = plan.confinement.id
    this.#idle = setTimeout(() => this.#rest(), IDLE_MS).unref()
    this.#unwatch = owner.kernel.onChange(() => this.#run?.child.refresh())
  }

  // Each process numbers its one load as it likes.
  readonly mapStack = (stack: string): string =>
    this.#stacks?.map(stack.replace(/addon:\d+\./g, 'addon:0.')) ?? stack

  async invoke(handler: string, args: unknown, call?: Call): Promise<unknown> {
    const rule = this.#rules.get(handler) ?? {}
    if (rule.withholds?.(args)) return undefined
    this.#idle.refresh()
    // A call must not follow another into a process that is stuck.
    if (this.#run?.child.probing) await this.#run.child.probing
    const ready = this.#run?.child.ended ? undefined : this.#run
    // A start() that calls its own add-on cannot wait for that start.
    const isOwn = this.#requestsOfStart > 0
    const { child, calls } = ready && (!this.#connecting || isOwn) ? ready : await this.connect()
    if (handler === START) this.#started = true
    const run = (given: unknown): Promise<unknown> =>
      calls.invoke(child, handler, rule, given, call)
    return withFiles(this.plan.stage, rule, args, run)
  }

  async stop(reason: StopReason): Promise<void> {
    this.#stopped = true
    clearTimeout(this.#idle)
    this.#unwatch()
    if (this.#connecting) await this.#run?.child.end()
    await this.#connecting?.catch(() => {})
    await this.#retire(reason)
    await this.plan.release().catch(() => {})
  }

  /** Starts a process, once, however many ask. */
  connect(): Promise<Run> {
    this.#connecting ??= this.#connect().finally(() => {
      this.#connecting = undefined
    })
    return this.#connecting
  }

  async #connect(): Promise<Run> {
    const { confinement, opening } = this.plan
    await this.#retiring
    await this.#run?.child.end()
    if (this.#backOff.pauseMs > 0) await sleep(this.#backOff.pauseMs)
    this.#assertWanted()
    const calls = new RemoteCalls()
    const child = new SandboxProcess(await launch(confinement), this.#owner(calls))
    this.#run = { child, calls }
    this.#stacks = new Stacks(this.#id, shownFolder(this.#id, opening.request.dir), 0)
    this.#stacks.add(opening.bundle.map)
    try {
      this.#assertWanted()
      child.refresh(true)
      const sent = await child.askWithin(START_MS, { type: 'open', ...opening })
      const declaration = readDeclaration(sent, confinement.env)
      if (this.declaration) this.#notify({ type: 'declare', ...declaration })
      else {
        this.#accept(declaration.contributions)
        this.declaration = declaration
      }
      const start = { type: 'invoke', handler: START, args: {}, changesArgs: false } as const
      if (this.#started) await child.askWithin(START_MS, start)
      return { child, calls }
    } catch (error) {
      if (!child.ended) this.#backOff.countCrash()
      await child.end()
      throw error
    }
  }

  #owner(calls: RemoteCalls): ProcessOwner {
    const { kernel } = this.owner
    return {
      id: this.#id,
      snapshot: this.snapshot,
      serve: (question, signal) => this.#serve(question, signal),
      notify: (notice) => this.#notify(notice),
      print: (level, line) => kernel.reporter.log(level, line, this.#id),
      progress: (message) => calls.progress(message),
      fault: (error) => kernel.fault(this.#id, error, this.mapStack),
      crashed: (error) => {
        this.#backOff.countCrash()
        kernel.reporter.log('warn', error.message, this.#id)
      },
    }
  }

  async #serve(question: ChildQuestion, signal: AbortSignal): Promise<unknown> {
    this.#idle.refresh()
    if (question.type === 'compile') return this.#compile(question.file)
    if (typeof question.service !== 'string') throw malformed('a request with no name')
    const ofStart = this.#connecting && this.#started ? 1 : 0
    this.#requestsOfStart += ofStart
    try {
      return await this.link.request(question.service, question.args, signal)
    } finally {
      this.#requestsOfStart -= ofStart
    }
  }

  /** Compiles an own file that is imported by a computed path. */
  async #compile(file: string): Promise<Bundle> {
    const { dir } = this.plan.opening.request
    const path = await realpath(resolve(dir, file)).catch(() => undefined)
    const own = path && within(dir, path)
    if (!own) throw new AddonError('E_LOAD_FAILED', `"${this.#id}" has no file ${file}`)
    const { compile } = await import('../loading/compile.js')
    const bundle = await compile(this.#id, dir, [own])
    this.#stacks?.add(bundle.map)
    return bundle
  }

  #notify(notice: Notice): void {
    if (notice.type === 'declare') this.#accept(notice.contributions)
    this.link.notify(notice)
  }

  #accept(contributions: Contribution[]): void {
    const rules = new Map<string, PointRule>()
    for (const contribution of contributions) {
      const rule = this.rights.admit(contribution)
      const { handler } = contribution
      if (handler === undefined) continue
      if (rules.has(handler)) throw malformed('one handler twice')
      rules.set(handler, rule)
    }
    this.#rules = rules
  }

  #assertWanted(): void {
    if (this.#stopped) throw new AddonError('E_CANCELLED', `${this.#id} was stopped`)
  }

  #rest(): void {
    const isEager = this.owner.kernel.slots.get(this.#id)?.eager ?? this.declaration?.eager
    if (isEager || !this.#run) return
    if (this.#connecting || this.#run.calls.busy) this.#idle.refresh()
    else void this.#retire('close')
  }

  /** Lets the add-on clean up, then ends its process. */
  async #retire(reason: StopReason): Promise<void> {
    const child = this.#run?.child
    this.#run = undefined
    if (child) {
      const end = (): Promise<void> => child.end()
      this.#retiring = child.askWithin(STOP_MS, { type: 'stop', reason }).then(end, end)
    }
    await this.#retiring
  }
}
