import { api } from '../server/api.js'

// A frame that only moves, as to another column, is back well within this.
const GRACE_MS = 500

const holds = new Map<string, number>()

/** Tells the server that nothing shows a view any more. */
export function release(key: string): void {
  const headers = { Authorization: api.authorization }
  // If this is lost, the view's lease runs out.
  fetch(`api/views/${key}`, { method: 'DELETE', headers, body: '{}', keepalive: true }).catch(
    () => {},
  )
}

/** Keeps a view open until the undo, or until the page goes. */
export function hold(key: string): () => void {
  holds.set(key, (holds.get(key) ?? 0) + 1)
  const letGo = (): void => {
    holds.set(key, (holds.get(key) ?? 1) - 1)
    if (holds.get(key) !== 0) return
    holds.delete(key)
    release(key)
  }
  return () => void setTimeout(letGo, GRACE_MS)
}

window.addEventListener('pagehide', () => {
  for (const key of holds.keys()) release(key)
})
