// The kit in a frame reads and writes bytes under the same key.
const BYTES = '\0bytes'

/** Plain data as JSON, bytes included. */
export function toWire(value: unknown): string {
  return JSON.stringify(value, function (this: Record<string, unknown>, key, item) {
    // A Buffer has turned itself into a list by now.
    const given = this[key]
    return given instanceof Uint8Array ? { [BYTES]: Buffer.from(given).toString('base64') } : item
  })
}

/** What `toWire` or the kit wrote. */
export function fromWire(text: string): unknown {
  return JSON.parse(text, (_, item) =>
    typeof item?.[BYTES] === 'string' ? new Uint8Array(Buffer.from(item[BYTES], 'base64')) : item,
  )
}
