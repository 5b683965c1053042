import { useEffect, useEffectEvent } from 'react'
import type { ServerEvent } from '../../src/feed.js'
import { api } from './api.js'
import { refresh } from './queries.js'

const RETRY_MS = 1000
const SETTLE_MS = 50

const events = new EventTarget()
let settling: number | undefined

function announce({ type, data }: ServerEvent): void {
  events.dispatchEvent(new CustomEvent(type, { detail: data }))
}

/** Follows the server for as long as the page is open. `change` there refreshes what is shown. */
export async function followServer(): Promise<never> {
  for (let missed = false; ; missed = true) {
    try {
      for await (const event of api.stream<ServerEvent>('GET', 'events')) {
        announce(event)
        if (event.type !== 'change' && !(missed && event.type === 'connected')) continue
        clearTimeout(settling)
        settling = window.setTimeout(refresh, SETTLE_MS)
      }
    } catch {
      // The notice that `disconnected` shows says all that the error would.
    }
    announce({ type: 'disconnected' })
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
  }
}

/** Hears what the server sends with `broadcast(type, data)`. */
export function useServerEvent<Data = unknown>(type: string, listener: (data: Data) => void): void {
  const hear = useEffectEvent((event: Event) => listener((event as CustomEvent<Data>).detail))
  useEffect(() => {
    const handler = (event: Event): void => hear(event)
    events.addEventListener(type, handler)
    return () => events.removeEventListener(type, handler)
  }, [type])
}
