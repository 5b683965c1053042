import {
  AddonError,
  APP,
  findOption,
  isStaticType,
  type Json,
  mergeOptions,
  own,
} from '@addons/core'
import type { Configurable } from '@addons/core/kernel'
import { filesOf } from '../addons/entry.js'
import type { Lifecycle } from './lifecycle.js'
import type { TenantParts } from './parts.js'
import { recordedDeclaration, registrationFor } from './registration.js'
import { describeSettings, type SettingInfo } from './setting-info.js'
import { during, type Usage } from './usage.js'

interface Subject extends Configurable {
  /** Whether these are all its options, or only those of its manifest. */
  complete: boolean
  /** Why the rest cannot be known. */
  failure?: AddonError
}

/** The settings of add-ons, and under the id `app` those of the host. */
export class HostSettings {
  readonly #parts: TenantParts
  readonly #lifecycle: Lifecycle
  readonly #usage: Usage

  constructor(parts: TenantParts, lifecycle: Lifecycle, usage: Usage) {
    this.#usage = usage
    this.#parts = parts
    this.#lifecycle = lifecycle
  }

  /** The value that the add-on reads. Unlike `list`, it gives a secret as it is. */
  async get(id: string, name: string): Promise<Json | undefined> {
    const subject = await this.#subject(id)
    const stored = own(this.#parts.profile.values(id), name)
    if (stored !== undefined && !declares(subject, name)) return stored
    assertKnown(subject, [name])
    return this.#parts.kernel.settings.read(id, findOption(id, subject.options, name)).value
  }

  /** Every option with its value, in the user's language and with secrets masked. */
  async list(id: string): Promise<SettingInfo[]> {
    return describeSettings(this.#parts, id, (await this.#subject(id)).options)
  }

  /** Checks and stores a value. The add-on is re-created. */
  set(id: string, name: string, value: unknown): Promise<void> {
    return this.update(id, { [name]: value })
  }

  /** Forgets a stored value, even one that the add-on no longer declares. */
  unset(id: string, name: string): Promise<void> {
    return this.update(id, { [name]: undefined })
  }

  /** Sets several options: all of them, or none. Undefined unsets one. */
  update(id: string, values: Record<string, unknown>): Promise<void> {
    return this.#inTurn(id, async () => {
      const { kernel, profile, shelf, operator } = this.#parts
      const subject = await this.#describe(id)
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
        // What is now blocked stops first, and so never hears of the change.
        await this.#lifecycle.followPolicy(() => profile.write(APP, changes))
        return kernel.configuration.apply(APP)
      }
      // The new value may be the cure.
      const files = filesOf(shelf.get(id))
      if (files && !operator) shelf.records.setFailure(files, undefined)
      await kernel.configuration.set(widened, values)
    })
  }

  /** Unsets every option but those marked `persist`. */
  async reset(id: string): Promise<void> {
    const { options } = await this.#subject(id)
    await this.update(
      id,
      Object.fromEntries(
        options.filter((option) => !option.persist).map(({ name }) => [name, undefined]),
      ),
    )
  }

  #inTurn(id: string, change: () => Promise<void>): Promise<void> {
    return during(this.#usage, () => this.#lifecycle.inTurn(id, change))
  }

  #subject(id: string): Promise<Subject> {
    return during(this.#usage, () => this.#describe(id))
  }

  async #describe(id: string): Promise<Subject> {
    const { kernel, shelf, gate } = this.#parts
    if (id === APP) return { ...kernel.settings.app, complete: true }
    const entry = shelf.get(id)
    const slot = kernel.slots.get(id)
    // Its code may be loaded, for it is enabled. It is not started.
    if (slot && !slot.declaration) await slot.load().catch(() => {})
    if (slot?.declaration) return { id, options: slot.options, complete: true }
    const declaration = recordedDeclaration(this.#parts, entry)
    const options = mergeOptions(
      registrationFor(this.#parts, entry).options ?? [],
      declaration?.options ?? [],
    )
    return {
      id,
      options,
      complete: declaration !== undefined || isStaticType(entry.type),
      failure: slot?.error ?? entry.problem ?? gate.refusal(id),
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
    {
      hint: `Run: addons enable ${id}`,
      addon: id,
    },
  )
}
