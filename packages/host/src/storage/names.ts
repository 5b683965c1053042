const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/
const EMPTY = '%'

/** Leaves room for suffixes within the 255 bytes that file systems allow a name. */
const LONGEST_NAME = 180

/** Starts a name that is a digest, because the text was too long to spell out. */
export const DIGEST_MARK = '~'

/** Spells any text as a file name that is distinct on every system, those blind to case included. */
export function escapeName(text: string): string {
  if (text === '') return EMPTY
  if (WINDOWS_DEVICE.test(text)) return escapeUnit(text) + text.slice(1)
  return text.replace(/[^a-z0-9_-]/g, escapeUnit)
}

/** The text that `escapeName` spells as `name`, if there is one. */
export function unescapeName(name: string): string | undefined {
  if (name === EMPTY) return ''
  const text = name.replace(/%u([0-9a-f]{4})|%([0-9a-f]{2})/g, (_, wide, narrow) =>
    String.fromCharCode(Number.parseInt(wide ?? narrow, 16)),
  )
  return escapeName(text) === name ? text : undefined
}

/** An escaped name or path as it is, or its digest if it is too long. */
export function shorten(escaped: string): string {
  if (escaped.length <= LONGEST_NAME) return escaped
  const { createHash } = process.getBuiltinModule('node:crypto')
  return DIGEST_MARK + createHash('sha256').update(escaped).digest('hex')
}

/** The name of the one file or folder that stands for `text`, such as a tenant's name. */
export function fileName(text: string): string {
  return shorten(escapeName(text))
}

function escapeUnit(text: string): string {
  const unit = text.charCodeAt(0)
  const hex = unit.toString(16)
  return unit < 0x100 ? `%${hex.padStart(2, '0')}` : `%u${hex.padStart(4, '0')}`
}
