import { fill } from '@addons/core'
import {
  domainOf,
  type LocaleProblem,
  type Locales,
  MAIN_DOMAIN,
} from '@addons/core/internal/locale'
import type { Supervisor } from '../supervisor/supervisor.js'

/** Which translations are meant. */
export interface LocaleScope {
  /** An add-on's id. By default, the app's own texts, which locale packs extend. */
  addon?: string
  /** By default, the setting `lang`. */
  lang?: string
}

/** The translations of the app and its add-ons. */
export class HostLocale {
  readonly #supervisor: Supervisor
  readonly #locales: Locales

  /** @internal */
  constructor(supervisor: Supervisor) {
    this.#supervisor = supervisor
    this.#locales = supervisor.library.translations.locales
  }

  /** The text for a key, or the key itself if there is none. */
  trans(key: string, params?: Record<string, unknown>, scope: LocaleScope = {}): string {
    const text = this.#locales.lookup(this.#domain(scope), key, this.#lang(scope)) ?? key
    return params ? fill(text, params) : text
  }

  /** Every key with its text, after all layers and fallbacks. */
  entries(scope: LocaleScope = {}): Record<string, string> {
    return this.#locales.entries(this.#domain(scope), this.#lang(scope))
  }

  /** The languages that have files. */
  languages(scope: LocaleScope = {}): string[] {
    return this.#locales.languages(this.#domain(scope))
  }

  /** Bad lines, missing keys and changed placeholders: of one add-on, or by default of everything. */
  check(scope: LocaleScope = {}): LocaleProblem[] {
    return this.#locales.check(scope.addon === undefined ? undefined : this.#domain(scope))
  }

  #domain({ addon }: LocaleScope): string {
    return addon === undefined ? MAIN_DOMAIN : domainOf(this.#supervisor.library.get(addon).id)
  }

  #lang({ lang }: LocaleScope): string {
    return lang ?? this.#supervisor.kernel.app.lang
  }
}
