import { statSync } from 'node:fs'
import { APP, type Undo } from '@addons/core/internal'
import type { Host } from '@addons/host'
import { chosenTheme, filesOfTheme, listThemes } from './catalog.js'

const EVERY_MS = 1000

/**
 * Hears that the theme or the language has changed. It looks at intervals, for no watcher covers
 * override folders that do not exist yet. Its first look counts as a change, since a page reads
 * the appearance before it listens.
 */
export function followAppearance(host: Host, onChange: () => void): Undo {
  let known = ''
  const timer = setInterval(async () => {
    // What fails here fails for a page too, which then shows why.
    const now = await stateOf(host).catch(() => known)
    if (now === known) return
    known = now
    onChange()
  }, EVERY_MS).unref()
  return () => clearInterval(timer)
}

async function stateOf(host: Host): Promise<string> {
  const layers = host.layers('theme')
  const themes = listThemes(layers)
  const id = chosenTheme(themes, String(await host.settings.get(APP, 'theme')))
  const { app, chat, palette } = filesOfTheme(layers, id)
  const files = [...app, ...chat, ...(palette ? [palette] : [])].map((file) => {
    const stats = statSync(file, { throwIfNoEntry: false })
    return [file, stats?.size, stats?.ctimeMs]
  })
  const packs = host.layers('locale').addons.map(({ id, fingerprint }) => [id, fingerprint])
  return JSON.stringify([id, themes, files, packs, await host.settings.get(APP, 'lang')])
}
