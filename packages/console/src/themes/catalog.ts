import type { FolderLayers } from '@addons/host'
import { findIn, namesIn } from './files.js'

export type Brightness = 'light' | 'dark'

/** A theme, as a menu shows it. */
export interface ThemeChoice {
  /** In lowercase. */
  id: string
  title: string
  brightness: Brightness
  /** Whether another theme has the same title, so that the brightness must tell them apart. */
  clashes: boolean
}

/** A theme's files, each list weakest first. */
export interface ThemeFiles {
  app: string[]
  chat: string[]
  palette: string | undefined
}

const FILES = ['app.css', 'app.xml', 'chat.css']

/** The bundled themes, then those of add-ons and of the `css` folders. */
export function listThemes(layers: FolderLayers): ThemeChoice[] {
  const custom = [layers.base, layers.profile].flatMap((dir) =>
    namesIn(dir)
      .map((name) => name.toLowerCase())
      .filter((id) => !id.startsWith('.') && FILES.some((file) => findIn(findIn(dir, id), file))),
  )
  const others = [...layers.addons.map(({ id }) => id.toLowerCase()), ...custom].sort()
  const ids = [...new Set(['dark', 'light', ...others])]
  const uses = new Map<string, number>()
  for (const title of ids.map(titleOf)) uses.set(title, (uses.get(title) ?? 0) + 1)
  return ids.map((id) => ({
    id,
    title: titleOf(id),
    brightness: brightnessOf(id),
    clashes: uses.get(titleOf(id)) !== 1,
  }))
}

/** The theme that a setting means: the one of that id in any letter case, or else `dark`. */
export function chosenTheme(themes: readonly ThemeChoice[], setting: string): string {
  return findTheme(themes, setting)?.id ?? 'dark'
}

export function findTheme(
  themes: readonly ThemeChoice[],
  setting: string,
): ThemeChoice | undefined {
  return themes.find(({ id }) => id === setting.trim().toLowerCase())
}

export function brightnessOf(id: string): Brightness {
  return /(^|-)light$/.test(id) ? 'light' : 'dark'
}

/** Style sheets are stacked, and of palettes only the highest counts. */
export function filesOfTheme({ base, addons, profile }: FolderLayers, id: string): ThemeFiles {
  const addon = addons.find((folder) => folder.id.toLowerCase() === id)?.dir
  const inAddon = findIn(addon, 'theme') ?? addon
  const folders = [base, findIn(base, id), inAddon, profile, findIn(profile, id)]
  const stack = (name: string): string[] => folders.flatMap((dir) => findIn(dir, name) ?? [])
  return { app: stack('app.css'), chat: stack('chat.css'), palette: stack('app.xml').at(-1) }
}

function titleOf(id: string): string {
  return id
    .replace(/-(dark|light)$/, '')
    .replace(/[_-]+/g, ' ')
    .replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase())
}
