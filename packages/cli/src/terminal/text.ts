// Control characters but tab and line endings, and the two that reverse the direction of any text.
const UNSAFE = /(?![\t\n]|\r\n)[\p{Cc}\u202d\u202e]/gu

/** Text that cannot steer a terminal. The escapes are JSON's, so JSON text keeps its value. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  })
}

/** Printable text with no line breaks or tabs. */
export function oneLine(text: string): string {
  return printable(text.replace(/[\t\r\n]+/g, ' ').trim())
}

/** JSON text, with bytes as base64. */
export function toJson(value: unknown, indent?: number): string {
  const encode = (_key: string, item: unknown): unknown =>
    item instanceof Uint8Array ? Buffer.from(item).toString('base64') : item
  return JSON.stringify(value ?? null, encode, indent)
}

/** A value for people: text as it is, and anything else as JSON. */
export function display(value: unknown, indent?: number): string {
  return typeof value === 'string' ? value : toJson(value, indent)
}

/** A number with its noun: "1 test", "2 tests". */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`
}
