import { type Colord, colord, extend } from 'colord'
import a11y from 'colord/plugins/a11y'
import names from 'colord/plugins/names'
import { DomUtils, parseDocument } from 'htmlparser2'
import type { Brightness } from './catalog.js'

// The plugins' types describe CommonJS, and what is loaded is the ES module.
extend([a11y, names] as unknown as Parameters<typeof extend>[0])

/** Colours by their lowercased names. */
export type Palette = Map<string, Colord>

/** WCAG asks for 4.5. The rest is for text on a tint of its own colour, as in a badge. */
const TEXT_CONTRAST = 5.5
const CONTROL_CONTRAST = 3
/** Surfaces further apart than this may share no readable text colour. */
const MOST_SURFACE_CONTRAST = 1.6
const BACKGROUNDS = { dark: '#131417', light: '#f7f7f9' }
const TONES = { success: '#2fa866', warning: '#d9971c', danger: '#e5484d' }

/** Reads a qt-material `app.xml`. What is no colour is reported and skipped. */
export function readPalette(xml: string, report: (why: string) => void): Palette {
  const elements = DomUtils.getElementsByTagName('color', parseDocument(xml))
  if (elements.length === 0) report('it has no <color name="…"> element')
  const palette: Palette = new Map()
  for (const element of elements) {
    const name = element.attribs.name?.trim() ?? ''
    const value = DomUtils.textContent(element).trim()
    // Qt puts the alpha first.
    const color = colord(value.replace(/^#([\da-f]{2})([\da-f]{6})$/i, '#$2$1'))
    if (/^\w+$/.test(name) && color.isValid()) palette.set(name.toLowerCase(), color)
    else report(`"${name}" is skipped; write it as <color name="primaryColor">#1de9b6</color>`)
  }
  return palette
}

/** The palette as CSS variables, and the console's tokens made from it, each moved until it can be read. */
export function variablesFor(palette: Palette, brightness: Brightness): Record<string, string> {
  if (palette.size === 0) return {}
  const given = (name: string): Colord | undefined => palette.get(name)?.alpha(1)
  const bg =
    given('secondarydarkcolor') ?? given('secondarycolor') ?? colord(BACKGROUNDS[brightness])
  const ink = inkOn(bg)
  const wanted = given('secondarycolor') ?? bg
  const fits = wanted.contrast(bg) <= MOST_SURFACE_CONTRAST && inkOn(wanted).isEqual(ink)
  const panel = fits ? wanted : bg
  const raised = blend(panel, ink, 0.06)
  const readable = (color: Colord, least = TEXT_CONTRAST): Colord =>
    readableOn([bg, panel, raised], color, least)
  const text = readable(given('secondarytextcolor') ?? blend(ink, bg, 0.1), 7)
  const accent = readable(given('primarycolor') ?? colord('#6366f1'))
  const tokens = {
    bg,
    panel,
    raised,
    border: blend(panel, ink, 0.16),
    'control-border': readable(panel, CONTROL_CONTRAST),
    text,
    muted: readable(blend(text, bg, 0.35)),
    accent,
    'on-accent': readableOn([accent], given('primarytextcolor') ?? bg, TEXT_CONTRAST),
  }
  const variables = [
    ...[...palette].map(([name, color]) => [`qtmaterial-${name}`, color] as const),
    ...Object.entries(tokens),
    ...Object.entries(TONES).map(([name, tone]) => [name, readable(colord(tone))] as const),
  ]
  return Object.fromEntries(variables.map(([name, color]) => [`--${name}`, color.toHex()]))
}

function inkOn(surface: Colord): Colord {
  return colord(surface.contrast('#000') > surface.contrast('#fff') ? '#000' : '#fff')
}

/** The colour nearest to `color`, on the way to black or white, that stands out from every surface. */
function readableOn(surfaces: [Colord, ...Colord[]], color: Colord, least: number): Colord {
  const ink = inkOn(surfaces[0])
  for (let share = 0; share < 1; share += 0.02) {
    const moved = blend(color, ink, share)
    if (surfaces.every((surface) => moved.contrast(surface) >= least)) return moved
  }
  return ink
}

function blend(from: Colord, to: Colord, share: number): Colord {
  const channel = (name: 'r' | 'g' | 'b'): number =>
    Math.round(from.rgba[name] + (to.rgba[name] - from.rgba[name]) * share)
  return colord({ r: channel('r'), g: channel('g'), b: channel('b') })
}
