import { join } from 'node:path'
import type { Undo } from '@addons/core/internal'
import { domainOf, Locales, type LocalesOptions } from '@addons/core/internal/locale'
import type { Paths } from '../home.js'
import type { Entry } from './entry.js'

/** The translations of the app and of its add-ons. */
export class Translations {
  readonly locales: Locales
  readonly #domains = new Map<string, Undo>()
  readonly #packs = new Map<string, Undo>()

  constructor(home: Paths | undefined, options: Pick<LocalesOptions, 'bundled' | 'report'>) {
    this.locales = new Locales({
      ...options,
      baseDir: home && join(home.home, 'locale'),
      profileDir: home && join(home.profile, 'locale'),
    })
  }

  /** Follows an add-on's own `locale/`, which is readable whether or not it is enabled. */
  setDomain(id: string, entry: Entry | undefined): void {
    if (!entry?.installed && entry?.texts) this.locales.addDefaults(entry.texts)
    const dir = entry?.type === 'locale' || entry?.problem ? undefined : entry?.dir
    const undo = dir ? this.locales.addDomain(domainOf(id), join(dir, 'locale')) : undefined
    replace(this.#domains, id, undo)
  }

  /** Follows an enabled add-on, if it is a locale pack. */
  setPack(id: string, entry: Entry | undefined): void {
    const dir = entry?.type === 'locale' && !entry.problem ? entry.dir : undefined
    replace(this.#packs, id, dir ? this.locales.addPack(id, dir) : undefined)
  }
}

function replace(undos: Map<string, Undo>, id: string, undo: Undo | undefined): void {
  undos.get(id)?.()
  if (undo) undos.set(id, undo)
  else undos.delete(id)
}
