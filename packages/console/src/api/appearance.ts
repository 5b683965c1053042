import { Hono } from 'hono'
import type { ConsoleContext } from '../context.js'
import { textsFor } from '../texts.js'

/** How the console looks and what it says. */
export interface Appearance {
  lang: string
  texts: Record<string, string>
  brightness: 'light' | 'dark'
}

export function appearanceApi({ host }: ConsoleContext): Hono {
  return new Hono().get('/', async (c) => {
    const lang = String(await host.settings.get('app', 'lang'))
    const theme = String(await host.settings.get('app', 'theme'))
    return c.json({
      lang,
      texts: textsFor(host, lang),
      brightness: theme === 'light' ? 'light' : 'dark',
    } satisfies Appearance)
  })
}
