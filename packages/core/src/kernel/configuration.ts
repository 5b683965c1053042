import { APP } from '../app-settings.js'
import { AddonError } from '../errors.js'
import { Event } from '../events/event.js'
import { findOption, isSelector } from '../options/spec.js'
import type { Kernel } from './kernel.js'
import type { Configurable } from './settings.js'
import type { Slot } from './slot.js'

/** Stores changes of settings, and makes them take effect. */
export class Configuration {
  readonly #kernel: Kernel

  constructor(kernel: Kernel) {
    this.#kernel = kernel
  }

  /** Sets options as the operator: all of them, or none. Undefined unsets one. */
  async set(subject: Configurable, values: Record<string, unknown>): Promise<void> {
    const { store, limits } = this.#kernel.options
    const changes = this.#kernel.settings.changesFor(subject, values)
    await limits?.check(subject, changes, false)
    await store.write(subject.id, changes)
    await this.apply(subject.id)
  }

  /** Sets an option as its own add-on, which reads the new value at once and keeps running. */
  async setOwn(slot: Slot, name: string, value: unknown): Promise<void> {
    if (isSelector(findOption(slot.id, slot.options, name))) {
      throw new AddonError(
        'E_USAGE',
        `"${name}" is a selector, in which only the user may choose`,
        { fixes: [{ action: 'set', addon: slot.id, option: name }], addon: slot.id },
      )
    }
    const changes = this.#kernel.settings.changesFor(slot, { [name]: value })
    const checking = this.#kernel.options.limits?.check(slot, changes, true)
    if (checking) await checking
    if (value !== undefined) slot.resolved.values.set(name, changes[0]?.value)
    try {
      await this.#kernel.options.store.write(slot.id, changes, { byAddon: true })
    } finally {
      slot.refresh()
      this.#kernel.slots.get(slot.id)?.refresh()
    }
  }

  /** Acts on stored values that have changed. An add-on is re-created, so no client keeps an old token. */
  async apply(id: string): Promise<void> {
    const kernel = this.#kernel
    if (id !== APP) {
      await Promise.all([kernel.options.onSettings?.(id), kernel.renew(id)])
      await kernel.announce(Event.PLUGIN_SETTINGS_CHANGED, { id })
      return
    }
    const before = kernel.app
    kernel.settings.refreshApp()
    kernel.changed()
    const { mode, model } = kernel.app
    await kernel.options.onSettings?.(id)
    if (mode !== before.mode) await kernel.announce(Event.MODE_SELECT, { value: mode })
    if (model !== before.model) await kernel.announce(Event.MODEL_SELECT, { value: model })
    await kernel.announce(Event.SETTINGS_CHANGED, {})
  }
}
