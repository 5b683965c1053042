import { join } from 'node:path'
import type { Undo } from '@addons/core/internal'
import { domainOf, Locales, type LocalesOptions } from '@addons/core/internal/locale'
import type { Paths } from '../home.js'
import type { Entry } from './entry.js'

/** The translations of the app and of its add-ons. */
export class Translations {
  readonly #locales: Locales
  /** Add-ons whose folders have not been given to `#locales` yet. Most starts translate nothing. */
  readonly #waiting = new Map<string, Entry | undefined>()
  readonly #domains = new Map<string, Undo>()
  readonly #packs = new Map<string, Undo>()

  constructor(home: Paths | undefined, options: Pick<LocalesOptions, 'bundled' | 'report'>) {
    this.#locales = new Locales({
      ...options,
      baseDir: home && join(home.home, 'locale'),
      profileDir: home && join(home.profile, 'locale'),
    })
  }

  get locales(): Locales {
    for (const [id, entry] of this.#waiting) {
      this.#waiting.delete(id)
      if (!entry?.installed && entry?.texts) this.#locales.addDefaults(entry.texts)
      const dir = entry?.type === 'locale' || entry?.problem ? undefined : entry?.dir
      const undo = dir ? this.#locales.addDomain(domainOf(id), join(dir, 'locale')) : undefined
      replace(this.#domains, id, undo)
    }
    return this.#locales
  }

  /** Follows an add-on's own `locale/`, which is readable whether or not it is enabled. */
  setDomain(id: string, entry: Entry | undefined): void {
    this.#waiting.set(id, entry)
  }

  /** Follows an enabled add-on, if it is a locale pack. */
  setPack(id: string, entry: Entry | undefined): void {
    const dir = entry?.type === 'locale' && !entry.problem ? entry.dir : undefined
    replace(this.#packs, id, dir ? this.#locales.addPack(id, dir) : undefined)
  }

  lookup(id: string, key: string, lang: string): string | undefined {
    return this.locales.lookup(domainOf(id), key, lang)
  }

  /** Like `lookup`, but never falls back to the app's texts. */
  own(id: string, key: string, lang: string): string | undefined {
    return this.locales.own(domainOf(id), key, lang)
  }
}

function replace(undos: Map<string, Undo>, id: string, undo: Undo | undefined): void {
  undos.get(id)?.()
  if (undo) undos.set(id, undo)
  else undos.delete(id)
}
