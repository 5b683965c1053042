import type { Call } from '../command.js'
import type { Json } from '../data.js'
import type { Contribution, Link } from '../declaration.js'
import { AddonError, messageOf } from '../errors.js'
import { assertFunction, declarationError } from '../fields.js'
import type { Texts } from '../i18n.js'
import { Lifetime, type Undo } from '../lifetime.js'
import type { OptionSpec } from '../options/spec.js'
import { plain } from '../plain.js'

/** Where an add-on object keeps its `AddonState`. Any copy of this package can find it there. */
export const STATE: unique symbol = Symbol.for('addons.state')

/** Serves a contribution: plain data in, and plain data, a promise or an async iterable out. */
export type Handler<Args = never> = (args: Args, call: Call) => unknown

export interface Entry extends Contribution {
  run?: Handler<unknown>
}

/** What an add-on object has declared, and its link to the host that runs it. */
export class AddonState {
  options = new Map<string, OptionSpec>()
  entries = new Map<string, Entry>()
  lifetime = this.#newLifetime()
  link: Link | undefined
  texts: Texts | undefined
  /** Set once the declaration is taken, to hear of later contributions. */
  onChange: (() => void) | undefined
  #constructed: Pick<AddonState, 'options' | 'entries'> | undefined

  /** The link, for a member that the constructor may not use. */
  linked(member: string): Link {
    if (this.link) return this.link
    throw new AddonError(
      'E_TOO_EARLY',
      `${member} is not available while an add-on is constructed`,
      {
        hint: 'The constructor only declares. Move this to start(), or into a command or listener.',
      },
    )
  }

  /** Whether a host is running the object now. */
  get inUse(): boolean {
    return this.#constructed !== undefined && !this.lifetime.ended
  }

  /** Begins a run. An object that has run before starts again from what its constructor declared. */
  begin(): void {
    if (this.lifetime.ended) this.lifetime = this.#newLifetime()
    this.#constructed ??= { options: this.options, entries: this.entries }
    this.options = new Map(this.#constructed.options)
    this.entries = new Map(this.#constructed.entries)
    this.onChange = undefined
  }

  addOption(option: OptionSpec): void {
    if (this.onChange) {
      throw declarationError(
        `Option "${option.name}" is declared too late`,
        'Declare options and commands in the constructor, so that they are known before start().',
      )
    }
    if (this.options.has(option.name)) {
      throw declarationError(`Option "${option.name}" is declared twice`, 'Rename one of them.')
    }
    this.options.set(option.name, option)
  }

  contribute(point: string, data: object, run?: Handler): Undo {
    if (run !== undefined) assertFunction(`The handler for ${point}`, run)
    const base = keyOf(point, 'name' in data ? data.name : '')
    let key = base
    for (let count = 2; this.entries.has(key); count++) key = `${base}#${count}`
    const entry: Entry = { point, data: plain(data) as Json, run: run as Handler<unknown> }
    this.entries.set(key, entry)
    this.onChange?.()
    return () => {
      if (this.entries.get(key) !== entry) return
      this.entries.delete(key)
      this.onChange?.()
    }
  }

  contributes(point: string, name: string): boolean {
    return this.entries.has(keyOf(point, name))
  }

  #newLifetime(): Lifetime {
    return new Lifetime((error) => {
      const message = `A cleanup failed: ${messageOf(error)}`
      this.link?.notify({ type: 'log', level: 'error', message })
    })
  }
}

function keyOf(point: string, name: unknown): string {
  return `${point}:${name}`
}
