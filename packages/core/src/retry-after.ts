/** The wait that a `Retry-After` header asks for, in milliseconds. It holds seconds, or a date. */
export function retryAfter(headers: Pick<Headers, 'get'>): number | undefined {
  const after = headers.get('retry-after') || 'none'
  const wait = [Number(after) * 1000, Date.parse(after) - Date.now()].find(Number.isFinite)
  return wait && Math.max(0, wait)
}
