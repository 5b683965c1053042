import { messageOf, own } from '@addons/core/internal'
import type { FolderLayers } from '@addons/host'
import { type Brightness, brightnessOf, filesOfTheme } from './catalog.js'
import { readText } from './files.js'

/** All that a page needs to apply a theme. */
export interface Theme {
  id: string
  brightness: Brightness
  /** What its palette sets on `:root`, below the style sheets. */
  variables: Record<string, string>
  /** The layers of `app.css` and of `chat.css`, weakest first. */
  app: string[]
  chat: string[]
  /** What was skipped, and why. */
  problems: string[]
}

/** What a placeholder means where the palette lacks its colour. */
const STAND_INS: Record<string, string> = {
  primarycolor: '--accent',
  primarylightcolor: '--accent',
  primarytextcolor: '--on-accent',
  secondarycolor: '--panel',
  secondarylightcolor: '--raised',
  secondarydarkcolor: '--bg',
}

/** Reads a theme's layers. A file that cannot be used is reported, and the others still apply. */
export async function loadTheme(layers: FolderLayers, id: string): Promise<Theme> {
  const problems: string[] = []
  const addon = layers.addons.find((folder) => folder.id.toLowerCase() === id)
  await addon?.verify().catch((error) => problems.push(messageOf(error)))
  const files = filesOfTheme(problems.length > 0 ? { ...layers, addons: [] } : layers, id)
  const read = (file: string): string[] => {
    try {
      return [readText(file)]
    } catch (error) {
      problems.push(`${file}: ${messageOf(error)}`)
      return []
    }
  }

  const brightness = brightnessOf(id)
  const [xml] = files.palette ? read(files.palette) : []
  let variables = {}
  if (xml !== undefined) {
    const { readPalette, variablesFor } = await import('./palette.js')
    const palette = readPalette(xml, (why) => problems.push(`${files.palette}: ${why}`))
    variables = variablesFor(palette, brightness)
  }
  const app = files.app.flatMap(read).map(fillPlaceholders)
  const chat = files.chat.flatMap(read).map(fillPlaceholders)
  return { id, brightness, variables, app, chat, problems }
}

/** A sheet that was written for Python's `format` has its own braces doubled too. */
function fillPlaceholders(css: string): string {
  const filled = css.replace(/\{QTMATERIAL_(\w+)\}/gi, (_, name: string) => {
    const color = name.toLowerCase()
    return `var(--qtmaterial-${color}, var(${own(STAND_INS, color) ?? '--text'}))`
  })
  return filled.includes('{{') ? filled.replace(/([{}])\1/g, '$1') : filled
}
