import { AddonError, suggest } from '@addons/core/internal'
import type { Host } from '@addons/host'
import { findTheme, listThemes } from './catalog.js'

/** Refuses a value for the `theme` setting that names none of the host's themes. */
export function checkTheme(host: Host, setting: string): void {
  const themes = listThemes(host.layers('theme'))
  if (findTheme(themes, setting)) return
  const ids = themes.map(({ id }) => id)
  throw new AddonError('E_SETTING_INVALID', `There is no theme "${setting}"`, {
    hint: `${suggest(setting, ids)} A theme must be installed before it is chosen.`,
  })
}
