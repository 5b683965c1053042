import { APP } from '@addons/core/internal'
import { languageTag } from '@addons/core/internal/locale'
import { Hono } from 'hono'
import * as z from 'zod'
import type { ConsoleContext } from '../context.js'
import { body } from '../http.js'
import { languagesOf, textsFor, textsToTranslate } from '../texts.js'
import { chosenTheme, listThemes, type ThemeChoice } from '../themes/catalog.js'
import { followAppearance } from '../themes/follow.js'
import { loadTheme, type Theme } from '../themes/theme.js'

/** A language, as a menu shows it. */
export interface Language {
  /** A tag that `Intl` accepts. */
  tag: string
  /** In that language. */
  name: string
  dir: 'ltr' | 'rtl'
}

/** How the console looks and what it says. */
export interface Appearance {
  theme: Theme
  themes: ThemeChoice[]
  language: Language
  languages: Language[]
  texts: Record<string, string>
}

const Choice = z.strictObject({ theme: z.string().optional(), lang: z.string().optional() })
const RIGHT_TO_LEFT = new Set(['Adlm', 'Arab', 'Hebr', 'Nkoo', 'Rohg', 'Syrc', 'Thaa'])

export function appearanceApi({ host, broadcast, whilePagesAreOpen }: ConsoleContext): Hono {
  const setting = async (name: string): Promise<string> =>
    String(await host.settings.get(APP, name))
  whilePagesAreOpen(() => followAppearance(host, () => broadcast('appearance')))

  return new Hono()
    .get('/', async (c) => {
      const layers = host.layers('theme')
      const themes = listThemes(layers)
      const lang = await setting('lang')
      return c.json({
        theme: await loadTheme(layers, chosenTheme(themes, await setting('theme'))),
        themes,
        language: describeLanguage(lang) ?? { tag: 'en', name: 'English', dir: 'ltr' },
        languages: languagesOf(host).flatMap((tag) => describeLanguage(tag) ?? []),
        texts: textsFor(host, lang),
      } satisfies Appearance)
    })
    .put('/', async (c) => {
      await host.settings.update(APP, await body(c, Choice))
      broadcast('change')
      return c.json({})
    })
    .get('/texts', async (c) => c.text(textsToTranslate(host, await setting('lang'))))
}

/** Gives nothing for what is no language tag, with which a page's `Intl` calls would throw. */
function describeLanguage(lang: string): Language | undefined {
  const tag = languageTag(lang)
  try {
    const { script = '' } = new Intl.Locale(tag).maximize()
    const name = new Intl.DisplayNames([tag, 'en'], { type: 'language' }).of(tag) ?? tag
    return {
      tag,
      name: name.replace(/^./u, (first) => first.toLocaleUpperCase(tag)),
      dir: RIGHT_TO_LEFT.has(script) ? 'rtl' : 'ltr',
    }
  } catch {
    return undefined
  }
}
