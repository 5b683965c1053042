import { isDeepStrictEqual } from 'node:util'
import { AddonError, isAddonError, isStaticType } from '@addons/core/internal'
import { readManifest } from '@addons/core/manifest'
import type { AddonInfo, ConsentRequest } from '@addons/host'
import { consentToDeno } from '../installing.js'
import { describeRights } from '../rights.js'
import type { Session } from '../session.js'
import { count } from '../terminal/text.js'
import { type Failure, showFailure } from './failure.js'
import type { Workshop } from './workshop.js'

/** One attempt to load the add-on, and the saved files that caused it. */
export interface Load {
  files: string[]
  error?: Failure
}

const MOST_NAMED = 3
const UNDECLARED =
  'It declares no permissions, so it will have none when it is installed from a ZIP, git, npm or a catalog. Add "permissions": {} to manifest.json, and each one that is missing is named here.'

/** Keeps the folder linked and running, whatever its manifest comes to say. */
export class Link {
  readonly loads: Load[] = []
  /** Undefined until the add-on has been linked. */
  id: string | undefined
  #saidUndeclared = false
  #work: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly workshop: Workshop,
    private readonly trust: boolean | undefined,
    private readonly session: Session,
  ) {
    const own = workshop.host.list().find(({ source, pin }) => source === workshop.dir && !pin)
    this.id = own?.id
  }

  /** The first load. An add-on that started with the host is not started twice. */
  async start(): Promise<void> {
    if (this.#info?.state !== 'active') return void (await this.load([]))
    this.loads.push({ files: [] })
    await this.#announce('Loaded', '')
  }

  /** Loads the files as they are now. A failure is shown, and not thrown. */
  load(files: string[]): Promise<Load> {
    const loading = this.#work.then(() => this.#attempt(files))
    this.#work = loading
    return loading
  }

  /** Reads in code that waits for its first use, as after a change of settings: a bad save would lose it. */
  async hold(): Promise<void> {
    const info = this.#info
    if (info?.state === 'ready') await this.workshop.host.reload(info.id)
  }

  /** Resolves when no load is under way. */
  settled(): Promise<unknown> {
    return this.#work
  }

  get #info(): AddonInfo | undefined {
    return this.workshop.host.list().find(({ id }) => id === this.id)
  }

  #isRunning(): boolean {
    return this.#info?.enabled === true && this.#info.state !== 'failed'
  }

  async #attempt(files: string[]): Promise<Load> {
    const load: Load = { files }
    const verb = this.loads.length > 0 && this.#isRunning() ? 'Reloaded' : 'Loaded'
    const began = performance.now()
    try {
      await this.#put()
      const cause = files.length > MOST_NAMED ? count(files.length, 'file') : files.join(', ')
      const took = ` in ${Math.round(performance.now() - began)} ms`
      await this.#announce(verb, cause ? `${took} (${cause})` : took)
    } catch (error) {
      load.error = showFailure(error, this.workshop.dir, this.session)
      if (isAddonError(error, 'E_NO_SANDBOX')) this.session.note('Run addons dev with --trust.')
      else if (verb === 'Reloaded' && this.#isRunning())
        this.session.note('The last good version is still running.')
      else this.session.note('Nothing is running. Waiting for the next save.')
    }
    this.loads.push(load)
    return load
  }

  async #put(): Promise<void> {
    const { host, dir, mayRunCode } = this.workshop
    const { id, type, permissions } = await readManifest(dir)
    if (!mayRunCode && !isStaticType(type)) {
      throw new AddonError(
        'E_CONSENT_REQUIRED',
        `${id} is now of the type ${type}, which has code`,
        {
          hint: 'Start addons dev again, and it will ask.',
        },
      )
    }
    const old = this.#info
    const sameRights = isDeepStrictEqual(permissions, old?.permissions)
    if (old?.enabled && old.id === id && old.type === type && sameRights) {
      try {
        return await host.reload(id)
      } catch (error) {
        // It may have gained a listener, which an install grants.
        if (!isAddonError(error, 'E_CONSENT_REQUIRED')) throw error
      }
    }
    // The author has agreed to run each save, and is told what it may do.
    const consent = (request: ConsentRequest): boolean | Promise<boolean> => {
      const { action, addon } = request
      if (action === 'sandbox') return consentToDeno(addon.id, this.session)
      if (action === 'permissions' || (action === 'enable' && addon.sandboxed))
        for (const line of describeRights(request)) this.session.note(line)
      return mayRunCode
    }
    await host.install(dir, { link: true, enable: true, force: true, trust: this.trust, consent })
    this.id = id
    if (old && old.id !== id) await host.uninstall(old.id)
    await this.hold()
  }

  /** A denial names its own permission. These are the ones whose lack raises no error here. */
  async #noteMissingPermissions(): Promise<void> {
    const { session, workshop } = this
    const { id, permissions } = this.#info as AddonInfo
    if (!permissions) {
      if (workshop.mayRunCode && !this.#saidUndeclared) session.note(UNDECLARED)
      this.#saidUndeclared = true
      return
    }
    const variables = (await workshop.host.settings.list(id)).flatMap(({ env }) => env ?? [])
    for (const name of variables.filter((name) => !permissions.env?.includes(name)))
      session.note(`An option reads ${name}. Add "${name}" to permissions.env in manifest.json.`)
  }

  async #announce(verb: string, detail: string): Promise<void> {
    const { session, workshop } = this
    const { id, version, state } = this.#info as AddonInfo
    const names = workshop.host
      .commands()
      .filter(({ addon }) => addon === id)
      .map(({ name }) => name)
    session.note(`${verb} ${id} ${version}${detail}${names.length ? `: ${names.join(', ')}` : ''}`)
    await this.#noteMissingPermissions()
    if (state !== 'unconfigured') return
    for (const { name, problem } of await workshop.host.settings.list(id)) {
      if (problem) session.note(`It needs a setting. Type: set ${name} <value>`)
    }
  }
}
