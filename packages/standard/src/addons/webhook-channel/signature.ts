import { createHmac, timingSafeEqual } from 'node:crypto'
import type { IncomingHttpHeaders } from 'node:http'

/** How far a request's time may be from ours, either way. */
const TOLERANCE_MS = 5 * 60_000

/** A request's signature, in its one spelling, if it is right and recent. */
export function verify(
  secret: string,
  headers: IncomingHttpHeaders,
  body: Uint8Array,
): string | undefined {
  const timestamp = String(headers['x-addons-timestamp'])
  const given = /^sha256=([0-9a-f]{64})$/i.exec(String(headers['x-addons-signature']))?.[1]
  if (!given || !/^\d{1,12}$/.test(timestamp)) return undefined
  if (Math.abs(Date.now() - Number(timestamp) * 1000) > TOLERANCE_MS) return undefined
  const expected = createHmac('sha256', secret).update(`${timestamp}.`).update(body).digest()
  return timingSafeEqual(expected, Buffer.from(given, 'hex')) ? expected.toString('hex') : undefined
}

/** The signatures that were used, for as long as they could be used again. */
export class Used {
  readonly #expiries = new Map<string, number>()

  /** False if it was used before. */
  claim(signature: string): boolean {
    const now = Date.now()
    for (const [old, expiry] of this.#expiries) {
      if (expiry >= now) break
      this.#expiries.delete(old)
    }
    if (this.#expiries.has(signature)) return false
    this.#expiries.set(signature, now + 2 * TOLERANCE_MS)
    return true
  }
}
