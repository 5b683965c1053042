import { AddonError } from '../errors.js'
import { type Place, placesIn } from './places.js'

const BRAND: unique symbol = Symbol.for('addons.html')

/** Markup that is safe to show. `html` makes it, and `String()` gives its text. */
export interface Html {
  /** Tells it from plain text, in any copy of this package. */
  readonly [BRAND]: true
  /** The markup. */
  toString(): string
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }
const ADDRESSES = ['href', 'xlink:href', 'src', 'action', 'formaction', 'data']

/** Writes HTML in which values stay text. Templates and lists nest; null, undefined and false give nothing. */
export function html(strings: TemplateStringsArray, ...values: unknown[]): Html {
  const parts = placesIn(strings).map((place, index) => {
    const after = strings[index + 1] as string
    const isScript = isInScriptAddress(place, strings, values, index)
    return write(isScript ? 'about:blank' : values[index], place, after) + after
  })
  return unsafeHtml(strings[0] + parts.join(''))
}

/** Takes text as markup, unescaped. It is for markup that you wrote, or have sanitised. */
export function unsafeHtml(markup: string): Html {
  return { [BRAND]: true, toString: () => markup, toJSON: () => markup } as Html
}

/** Whether `html` made a value, in any copy of this package. */
export function isHtml(value: unknown): value is Html {
  return typeof value === 'object' && value !== null && BRAND in value
}

/** The markup for anything that can stand in a template's text. */
export function markupOf(value: unknown): string {
  return write(value, { in: 'text' }, '')
}

function write(value: unknown, place: Place, after: string): string {
  if (place.in === 'attribute') return writeAttribute(value, place, after)
  if (isHtml(value)) return String(value)
  if (value === null || value === undefined || value === false) return ''
  if (isList(value)) return Array.from(value, (item) => write(item, place, '')).join('')
  const text = String(value)
  if (place.in === 'code') throw misplaced(`inside <${place.element}>`)
  if (place.in === 'tag' && !/^(?!on|script$|style$)[\w-]*$|^open$/i.test(text))
    throw misplaced('among the attributes of a tag')
  return encode(text)
}

function writeAttribute(
  value: unknown,
  { name, quote, before }: Extract<Place, { in: 'attribute' }>,
  after: string,
): string {
  if (name.startsWith('on') || name === 'srcdoc') throw misplaced(`in the attribute ${name}`)
  const text = attributeText(value)
  if (quote) return encode(text)
  // With no value at all, the next attribute would be taken for this one's.
  if (!text && !before && /^[\s>]/.test(after)) return '""'
  return encode(text, /[&<>"'`=\s]/g)
}

function attributeText(value: unknown): string {
  return isList(value) ? [...value].filter(Boolean).join(' ') : String(value ?? '')
}

/** Whether a value is part of a `javascript:` address, with the text and the values around it. */
function isInScriptAddress(
  place: Place,
  strings: readonly string[],
  values: readonly unknown[],
  index: number,
): boolean {
  if (place.in !== 'attribute' || !ADDRESSES.includes(place.name)) return false
  const earlier = values.slice(index - place.before.split('\0').length + 1, index)
  let address = place.before.replaceAll('\0', () => attributeText(earlier.shift()))
  address += attributeText(values[index]) + strings[index + 1]
  return /^javascript:/i.test(address.replace(/[^!-~]/g, ''))
}

function encode(text: string, special = /[&<>"']/g): string {
  return text.replace(special, (found) => ENTITIES[found] ?? `&#${found.charCodeAt(0)};`)
}

function isList(value: unknown): value is Iterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.iterator in value
}

function misplaced(where: string): AddonError {
  return new AddonError('E_VIEW_INVALID', `A value ${where} would run as code`, {
    hint: 'Pass it in props or in a quoted data- attribute, and read it from there.',
  })
}
