import { ENGLISH, languageTag, type Texts } from '../i18n.js'
import type { Undo } from '../lifetime.js'
import { checkDomain } from './check.js'
import { LocaleFile, LocaleFolder, layersFor, winners } from './folder.js'
import type { LocaleProblem } from './ini.js'

/** The app's own domain, which locale packs extend and every other domain falls back to. */
export const MAIN_DOMAIN = 'locale'

/** The domain of an add-on's own translations. */
export function domainOf(addon: string): string {
  return `addon.${addon}`
}

/** Where translations come from. A folder that does not exist is an empty one. */
export interface LocalesOptions {
  /** The active language; English by default. */
  lang?: string
  /** The folder of the app's own `locale.<lang>.ini` files. */
  bundled?: string
  /** `<home>/locale`: overrides for every profile, named `<domain>.<lang>.ini`. */
  baseDir?: string
  /** `<profile>/locale`: overrides that win over all others. */
  profileDir?: string
  /** Hears of each problem in a file once, when the file is first used. */
  report?(problem: LocaleProblem): void
}

/** Folders by name. Of several under one name the newest counts, so old and new can overlap. */
type Registry = Map<string, LocaleFolder[]>

/** Translations by domain and language. It reads nothing until a key is asked for. */
export class Locales {
  #lang: string
  readonly #base: LocaleFolder | undefined
  readonly #profile: LocaleFolder | undefined
  readonly #report: LocalesOptions['report']
  readonly #reported = new WeakSet<LocaleProblem>()
  readonly #domains: Registry = new Map()
  readonly #packs: Registry = new Map()
  readonly #defaults = new Set<Texts>()
  /** By domain, then language, then key: the file whose text wins. */
  readonly #resolved = new Map<string, Map<string, Map<string, LocaleFile>>>()

  constructor({ lang, bundled, baseDir, profileDir, report }: LocalesOptions = {}) {
    this.#lang = lang || ENGLISH
    this.#base = baseDir === undefined ? undefined : new LocaleFolder(baseDir)
    this.#profile = profileDir === undefined ? undefined : new LocaleFolder(profileDir)
    this.#report = report
    if (bundled !== undefined) this.addDomain(MAIN_DOMAIN, bundled)
  }

  /** The active language. */
  get lang(): string {
    return this.#lang
  }

  /** Changes the language of every later look-up. */
  setLanguage(lang: string): void {
    this.#lang = lang || ENGLISH
  }

  /** Gives a domain, such as `addon.greeter`, the folder that holds its `locale.<lang>.ini` files. */
  addDomain(domain: string, dir: string): Undo {
    return this.#register(this.#domains, domain, new LocaleFolder(dir), domain)
  }

  /** Adds the locale add-on in `dir` to the main domain. Packs apply in order of id. */
  addPack(id: string, dir: string): Undo {
    return this.#register(this.#packs, id, new LocaleFolder(dir, { isPack: true }), MAIN_DOMAIN)
  }

  /** Puts texts, by language and then key, below all else in the main domain. `check` lets a pack leave them out. */
  addDefaults(texts: Texts): void {
    if (this.#defaults.has(texts)) return
    this.#defaults.add(texts)
    this.#resolved.delete(MAIN_DOMAIN)
  }

  /** The text of `key`, in any letter case, from `domain` or else from the main domain. */
  lookup(domain: string, key: string, lang: string = this.#lang): string | undefined {
    return this.own(domain, key, lang) ?? this.own(MAIN_DOMAIN, key, lang)
  }

  /** The text of `key` from `domain` alone. */
  own(domain: string, key: string, lang: string = this.#lang): string | undefined {
    const lowercase = key.toLowerCase()
    return this.#resolve(domain, lang).get(lowercase)?.ini.entries.get(lowercase)
  }

  /** Every key of one domain, with the text that a reader of `lang` gets. */
  entries(domain: string = MAIN_DOMAIN, lang: string = this.#lang): Record<string, string> {
    return Object.fromEntries(
      [...this.#resolve(domain, lang)].map(([key, file]) => [key, file.ini.entries.get(key) ?? '']),
    )
  }

  /** The languages that a domain has files for. */
  languages(domain: string = MAIN_DOMAIN): string[] {
    return [...new Set(this.#files(domain).map((file) => file.lang))].sort()
  }

  /** Bad lines, missing keys and changed placeholders: in one domain, or by default in all. */
  check(domain?: string): LocaleProblem[] {
    const domains = domain === undefined ? [MAIN_DOMAIN, ...this.#domains.keys()] : [domain]
    const problems = [...new Set(domains)].flatMap((name) => [
      ...checkDomain(this.#files(name)),
      ...this.#folderProblems(name),
    ])
    return [...new Set(problems)]
  }

  /** Forgets what was read, so that later look-ups see the files as they are now. */
  refresh(): void {
    const registered = [...this.#domains.values(), ...this.#packs.values()].flat()
    for (const folder of [...registered, this.#base, this.#profile]) folder?.forget()
    this.#resolved.clear()
  }

  #register(registry: Registry, name: string, folder: LocaleFolder, domain: string): Undo {
    const set = (folders: LocaleFolder[]): void => {
      if (folders.length > 0) registry.set(name, folders)
      else registry.delete(name)
      this.#resolved.delete(domain)
    }
    set([...(registry.get(name) ?? []), folder])
    return () => set((registry.get(name) ?? []).filter((other) => other !== folder))
  }

  /** A domain's folders, weakest first. The first is its own. */
  #folders(domain: string): (LocaleFolder | undefined)[] {
    const ids = domain === MAIN_DOMAIN ? [...this.#packs.keys()].sort() : []
    const packs = ids.map((id) => this.#packs.get(id)?.at(-1))
    return [this.#domains.get(domain)?.at(-1), this.#base, ...packs, this.#profile]
  }

  #files(domain: string): LocaleFile[] {
    const [own, ...others] = this.#folders(domain)
    // A domain's own folder names its files as the main domain does: `locale.<lang>.ini`.
    return [own?.files(MAIN_DOMAIN) ?? [], ...others.map((one) => one?.files(domain) ?? [])].flat()
  }

  #folderProblems(domain: string): LocaleProblem[] {
    return this.#folders(domain).flatMap((folder) => folder?.problem ?? [])
  }

  #resolve(domain: string, lang: string): Map<string, LocaleFile> {
    const known = this.#resolved.get(domain)?.get(lang)
    if (known) return known
    const defaults = domain === MAIN_DOMAIN ? [...this.#defaults].flatMap(asFiles) : []
    const layers = layersFor([...defaults, ...this.#files(domain)], lang)
    const byKey = winners(layers)
    this.#resolved.set(domain, (this.#resolved.get(domain) ?? new Map()).set(lang, byKey))
    const problems = layers.flatMap((file) => file.ini.problems)
    for (const problem of [...this.#folderProblems(domain), ...problems]) {
      if (this.#reported.has(problem)) continue
      this.#reported.add(problem)
      this.#report?.(problem)
    }
    return byKey
  }
}

function asFiles(texts: Texts): LocaleFile[] {
  return Object.entries(texts).map(([lang, byKey]) => {
    const entries = new Map(Object.entries(byKey).map(([key, text]) => [key.toLowerCase(), text]))
    return new LocaleFile('', languageTag(lang), { entries, lines: new Map(), problems: [] })
  })
}
