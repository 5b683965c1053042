import {
  AddonError,
  APP,
  type ErrorData,
  findOption,
  isAddonError,
  type Json,
  own,
} from '@addons/core/internal'
import { type Configurable, MASK } from '@addons/core/internal/kernel'
import { filesOf } from '../artifacts/entry.js'
import { optionsOf, recordedDeclaration } from '../supervisor/registration.js'
import type { Supervisor } from '../supervisor/supervisor.js'
import type { Session } from './session.js'
import {
  describeSettings,
  describeTabs,
  type SettingInfo,
  type SettingTab,
} from './setting-info.js'

interface Subject extends Configurable {
  /** Whether these are all its options, or only those of its manifest. */
  complete: boolean
  /** Why the rest cannot be known. */
  failure?: AddonError
  /** The labels of its tabs and subtabs. */
  tabs?: Record<string, string>
}

/** The settings of add-ons, and under the id `app` those of the host. */
export class HostSettings {
  readonly #supervisor: Supervisor
  readonly #session: Session

  /** @internal */
  constructor(supervisor: Supervisor, session: Session) {
    this.#session = session
    this.#supervisor = supervisor
  }

  /** The value that the add-on reads. Unlike `list`, it gives a secret as it is. */
  async get(id: string, name: string): Promise<Json | undefined> {
    const subject = await this.#subject(id)
    const stored = own(this.#supervisor.profile.values(id), name)
    if (stored !== undefined && !declares(subject, name)) return stored
    assertKnown(subject, [name])
    return this.#supervisor.kernel.settings.read(id, findOption(id, subject.options, name)).value
  }

  /** Every option with its value, in the user's language and with secrets masked. */
  async list(id: string): Promise<SettingInfo[]> {
    return describeSettings(this.#supervisor, id, (await this.#subject(id)).options)
  }

  /** The tabs of its form, in order and in the user's language. */
  async tabs(id: string): Promise<SettingTab[]> {
    const { options, tabs = {} } = await this.#subject(id)
    return describeTabs(this.#supervisor, id, options, tabs)
  }

  /** What `update` would refuse, for each option, so that a form can mark them all at once. */
  async check(id: string, values: Record<string, unknown>): Promise<Record<string, ErrorData>> {
    const subject = await this.#subject(id)
    const errors = new Map<string, ErrorData>()
    for (const [name, value] of Object.entries(this.#withoutMasks(subject, values))) {
      if (value === undefined) continue
      try {
        assertKnown(subject, [name])
        const { settings, options } = this.#supervisor.kernel
        const changes = settings.changesFor(subject, { [name]: value })
        await options.limits?.check(subject, changes, false)
      } catch (error) {
        if (!isAddonError(error)) throw error
        errors.set(name, error.toJSON())
      }
    }
    return Object.fromEntries(errors)
  }

  /** Presses a `button` option. Its add-on hears `{ name }` on the bus, under `<id>.button`. */
  async press(id: string, name: string): Promise<void> {
    const { kernel } = this.#supervisor
    const { options } = await this.#subject(id)
    const buttons = options.filter(({ type }) => type === 'button')
    findOption(id, buttons, name)
    const slot = this.#supervisor.slot(id)
    if (!slot) {
      throw new AddonError('E_USAGE', `${id} is not enabled, so it cannot hear its buttons`, {
        fixes: [{ action: 'enable', addon: id }],
        addon: id,
      })
    }
    if (slot.resolved.blocker) throw slot.resolved.blocker
    // The bus tells a sender nothing, so a failure to start must show here.
    await this.#session.use(() => slot.activate())
    kernel.bus.emit(`${id}.button`, { name })
  }

  /** Checks and stores a value. The add-on is re-created. */
  set(id: string, name: string, value: unknown): Promise<void> {
    return this.update(id, { [name]: value })
  }

  /** Forgets a stored value, even one that the add-on no longer declares. */
  unset(id: string, name: string): Promise<void> {
    return this.update(id, { [name]: undefined })
  }

  /** Sets several options: all of them, or none. Undefined unsets one, and a secret's mask leaves it as it is. */
  update(id: string, given: Record<string, unknown>): Promise<void> {
    const change = async (): Promise<void> => {
      const { kernel, profile, library, operator } = this.#supervisor
      const subject = await this.#describe(id)
      const values = this.#withoutMasks(subject, given)
      const stored = [...Object.keys(profile.values(id)), ...profile.unreadable(id)]
      const leftovers = stored
        .filter(
          (name) =>
            Object.hasOwn(values, name) && values[name] === undefined && !declares(subject, name),
        )
        .map((name) => ({ name, type: 'text' as const }))
      const widened = { ...subject, options: [...subject.options, ...leftovers] }
      assertKnown(widened, Object.keys(values))
      if (id === APP) {
        const changes = kernel.settings.changesFor(widened, values)
        await kernel.options.limits?.check(widened, changes, false)
        // What is now blocked stops first, and so never hears of the change.
        await profile.write(APP, changes)
        await this.#supervisor.followPolicy()
        return kernel.configuration.apply(APP)
      }
      // The new value may be the cure.
      const files = filesOf(library.get(id))
      if (files && !operator) library.records.setFailure(files, undefined)
      await kernel.configuration.set(widened, values)
    }
    return this.#session.use(() => this.#supervisor.inTurn(id, change))
  }

  /** Unsets every option but those marked `persist`. */
  async reset(id: string): Promise<void> {
    const { options } = await this.#subject(id)
    const unset = options.filter(({ persist }) => !persist).map(({ name }) => [name, undefined])
    await this.update(id, Object.fromEntries(unset))
  }

  /** A client that sends back what `list` gave it must not replace a secret with asterisks. */
  #withoutMasks(
    { id, options }: Subject,
    values: Record<string, unknown>,
  ): Record<string, unknown> {
    const isSecret = (name: string): boolean => {
      const option = options.find((candidate) => candidate.name === name)
      return this.#supervisor.kernel.settings.read(id, option ?? { name, type: 'text' }).secret
    }
    return Object.fromEntries(
      Object.entries(values).filter(([name, value]) => value !== MASK || !isSecret(name)),
    )
  }

  #subject(id: string): Promise<Subject> {
    return this.#session.use(() => this.#describe(id))
  }

  async #describe(id: string): Promise<Subject> {
    const { kernel, library, policies } = this.#supervisor
    if (id === APP) return { ...kernel.settings.app, complete: true }
    const entry = library.get(id)
    const slot = this.#supervisor.slot(id)
    // Its code may be loaded, for it is enabled. It is not started.
    if (slot && !slot.declaration) await slot.load().catch(() => {})
    if (slot?.declaration)
      return { id, options: slot.options, tabs: slot.declaration.tabs, complete: true }
    const declaration = recordedDeclaration(this.#supervisor, entry)
    return {
      id,
      options: optionsOf(entry, declaration),
      tabs: declaration?.tabs,
      complete: declaration !== undefined,
      failure: slot?.error ?? entry.problem ?? policies.refusal(id),
    }
  }
}

function declares({ options }: Configurable, name: string): boolean {
  return options.some((option) => option.name === name)
}

/** Says why an option is unknown, where the reason is that its add-on has not been loaded. */
function assertKnown(subject: Subject, names: string[]): void {
  const { id, complete, failure } = subject
  const unknown = names.find((name) => !declares(subject, name))
  if (complete || unknown === undefined) return
  if (failure) throw failure
  throw new AddonError(
    'E_SETTING_UNKNOWN',
    `The option "${unknown}" of ${id} is not known, because its code has not run`,
    { fixes: [{ action: 'enable', addon: id }], addon: id },
  )
}
