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
  type PointRule,
  plain,
  START,
  type StopReason,
  type Undo,
} from '@addons/core/internal'
import {
  createContext,
  detached,
  inContext,
  waitingStarters,
  withContext,
} from '@addons/core/internal/kernel'
import { domainOf, MAIN_DOMAIN } from '@addons/core/internal/locale'
import type { Permissions } from '@addons/core/internal/manifest'
import type { Entry } from '../artifacts/entry.js'
import type { Bundle } from '../loading/bundle.js'
import { shownFolder, within } from '../loading/paths.js'
import { Stacks } from '../loading/stacks.js'
import type { AddonFiles } from '../registry/addon-files.js'
import { BackOff } from './back-off.js'
import { launch } from './launch.js'
import { type Owner, type Plan, planFor } from './plan.js'
import { type ProcessOwner, SandboxProcess } from './process.js'
import { type ChildQuestion, type News, type Snapshot, unpackError } from './protocol.js'
import { RemoteCalls } from './remote-calls.js'
import { Rights } from './rights.js'
import { withFiles } from './staging.js'
import { malformed, readDeclaration, readNotice } from './untrusted.js'

const START_MS = 30_000
const STOP_MS = 6000
const IDLE_MS = 300_000

/** Runs an add-on, from files that have been verified, in a process that has only these permissions. */
export async function openSandboxed(
  owner: Owner,
  entry: Entry,
  files: AddonFiles,
  link: Link,
  permissions: Permissions,
): Promise<Backend> {
  const { id } = entry
  const kind = await owner.library.kinds.get(entry)
  const rights = new Rights(id, kind, permissions, owner.kernel)
  const plan = await planFor(owner, entry, files, link, permissions, kind)
  const backend = new SandboxBackend(owner, plan, rights, link)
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
  readonly #link: Link
  readonly #calls: RemoteCalls
  readonly #idle: NodeJS.Timeout
  readonly #unwatch: Undo
  readonly #backOff = new BackOff()
  #stacks: Stacks | undefined
  /** The rule of each handler's point. */
  #rules = new Map<string, PointRule>()
  #child: SandboxProcess | undefined
  #connecting: Promise<SandboxProcess> | undefined
  #retiring: Promise<void> | undefined
  #started = false
  #stopped = false

  constructor(
    private readonly owner: Owner,
    private readonly plan: Plan,
    private readonly rights: Rights,
    private readonly source: Link,
  ) {
    this.#id = plan.stage.id
    this.#link = rights.restrict(source)
    this.#calls = new RemoteCalls(owner.kernel.tenant)
    this.#idle = setTimeout(() => this.#rest(), IDLE_MS).unref()
    this.#unwatch = owner.kernel.onChange(() => this.#child?.send())
  }

  /** Whether a process is on its way. */
  get isStarting(): boolean {
    return this.#connecting !== undefined
  }

  // Each process numbers its one load as it likes.
  readonly mapStack = (stack: string): string =>
    this.#stacks?.map(stack.replace(/addon:\d+\./g, 'addon:0.')) ?? stack

  async invoke(handler: string, args: unknown, call?: Call): Promise<unknown> {
    const rule = this.#rules.get(handler) ?? {}
    if (rule.withholds?.(args)) return undefined
    this.#idle.refresh()
    // A call must not follow another into a process that is stuck.
    if (this.#child?.probing) await this.#child.probing
    // A start() that calls its own add-on cannot wait for that start.
    const isReady = !this.isStarting || waitingStarters().includes(this)
    const child = isReady && this.#child && !this.#child.ended ? this.#child : await this.connect()
    if (handler === START) this.#started = true
    return withFiles(this.plan.stage, rule, args, (given) =>
      this.#calls.invoke(child, handler, given, rule, call),
    )
  }

  async stop(reason: StopReason): Promise<void> {
    this.#stopped = true
    clearTimeout(this.#idle)
    this.#unwatch()
    if (this.#connecting) await this.#child?.end()
    await this.#connecting?.catch(() => {})
    await this.#retire(reason)
    await this.plan.release().catch(() => {})
  }

  /** Starts a process, once, however many ask. It belongs to none of their calls. */
  connect(): Promise<SandboxProcess> {
    this.#connecting ??= detached(() => this.#connect()).finally(() => {
      this.#connecting = undefined
    })
    return this.#connecting
  }

  async #connect(): Promise<SandboxProcess> {
    const { confinement, opening } = this.plan
    await this.#retiring
    await this.#child?.end()
    if (this.#backOff.pauseMs > 0) await sleep(this.#backOff.pauseMs)
    this.#assertWanted()
    const child = new SandboxProcess(await launch(confinement), this.#processOwner())
    this.#child = child
    this.#stacks = new Stacks(this.#id, shownFolder(this.#id, opening.request.dir), 0)
    for (const file of opening.bundle.files) this.#stacks.add(file)
    try {
      this.#assertWanted()
      const sent = await child.within(START_MS, child.ask({ type: 'open', ...opening }))
      const declaration = readDeclaration(sent, (variable) =>
        this.#mayRead(variable, confinement.env),
      )
      this.#accept(declaration.contributions)
      if (this.declaration) this.#link.notify({ type: 'declare', ...declaration })
      this.declaration ??= declaration
      if (this.#started) {
        const context = createContext(this.owner.kernel.tenant, undefined, { starter: this })
        await child.within(
          START_MS,
          inContext(context, () => this.#calls.invoke(child, START, {})),
        )
      }
      return child
    } catch (error) {
      if (!child.ended) this.#backOff.countCrash()
      await child.end()
      throw error
    }
  }

  #processOwner(): ProcessOwner {
    const { reporter, slots } = this.owner.kernel
    const { source } = this
    return {
      id: this.#id,
      basis: () => [source.app(), source.options(), source.values(), slots.all],
      snapshot: () => snapshotOf(this.#link, this.owner),
      serve: (question, signal) => this.#serve(question, signal),
      hear: (news) => this.#hear(news),
      print: (level, line) => reporter.log(level, line, this.#id),
      crashed: (error) => {
        this.#backOff.countCrash()
        reporter.log('warn', error.message, this.#id)
      },
    }
  }

  async #serve(question: ChildQuestion, signal: AbortSignal): Promise<unknown> {
    this.#idle.refresh()
    if (question.type === 'compile') return this.#compile(question.file)
    if (question.type === 'item') return this.#calls.write(question.key, question.item)
    const { service, args, key } = question
    return this.#link.request(String(service), args, signal, this.#calls.contextOf(key))
  }

  /** An option does without a variable that is not allowed, so only debugging tells of it. */
  #mayRead(variable: string, allowed: readonly string[]): boolean {
    if (allowed.includes(variable)) return true
    const { app, reporter } = this.owner.kernel
    const advice = `An option reads ${variable}. Add "${variable}" to permissions.env in manifest.json.`
    if (app.debug) reporter.log('warn', advice, this.#id)
    return false
  }

  #hear(news: News): void {
    if (news.type === 'progress' || news.type === 'stream') this.#calls.hear(news)
    else if (news.type === 'fault')
      this.owner.kernel.fault(this.#id, unpackError(news.error), this.mapStack)
    else {
      const notice = readNotice(news.notice)
      if (notice.type === 'declare') this.#accept(notice.contributions)
      withContext(this.#calls.contextOf(news.key), () => this.#link.notify(notice))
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
    for (const file of bundle.files) this.#stacks?.add(file)
    return bundle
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
    if (isEager || !this.#child) return
    if (this.#connecting || this.#child.busy) this.#idle.refresh()
    else void this.#retire('close')
  }

  /** Lets the add-on clean up, then ends its process. */
  async #retire(reason: StopReason): Promise<void> {
    const child = this.#child
    this.#child = undefined
    if (child) {
      const end = (): Promise<void> => child.end()
      this.#retiring = child.within(STOP_MS, child.ask({ type: 'stop', reason })).then(end, end)
    }
    await this.#retiring
  }
}

function snapshotOf(link: Link, { kernel, library }: Owner): Snapshot {
  const app = plain(link.app())
  const texts = [MAIN_DOMAIN, domainOf(link.manifest.id)].flatMap((domain) =>
    Object.entries(library.translations.locales.entries(domain, app.lang)),
  )
  const enabled = new Set(kernel.slots.all.map(({ id }) => id).filter((id) => link.has(id)))
  const values = new Map(link.values())
  return { app, options: plain(link.options()), values, texts: new Map(texts), enabled }
}
