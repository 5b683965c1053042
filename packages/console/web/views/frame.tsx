import './views.css'
import { topicMatches } from '@addons/core/internal/view'
import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react'
import type { ViewTexts } from '../../src/views/bridge.js'
import type { BusEvent } from '../../src/views/bus.js'
import type { OpenView } from '../../src/views/views.js'
import { ApiError, api } from '../server/api.js'
import { useServerEvent } from '../server/server-events.js'
import { Empty } from '../ui/status.js'
import { useText } from '../ui/text.js'
import { toast } from '../ui/toasts.js'
import { type FrameMessage, useConnection } from './connection.js'
import { hold } from './holds.js'

interface Props {
  view: OpenView
  title: string
  /** Hears `addons.send(type, data)`. The data is the view's, so check it. */
  onMessage?(type: string, data: unknown): void
  /** Hears that the view has ended, as when its add-on was reloaded. Open it again, and pass the new one. */
  onStale?(): void
  /** Hears that the user has moved into the view. */
  onFocus?(): void
}

const RENEW_MS = 30_000
const MOST_HEIGHT = 4000

/** An add-on's view, which fills its parent. The view is released when this goes. */
export function ViewFrame(props: Props): ReactNode {
  return <OneView key={props.view.key} {...props} />
}

function OneView({ view: { key, src }, title, onMessage, onStale, onFocus }: Props): ReactNode {
  const t = useText()
  const frame = useRef<HTMLIFrameElement>(null)
  const [subscriptions] = useState(() => new WeakMap<MessagePort, Map<unknown, string[]>>())
  const port = useConnection(frame, (message, from) => {
    const patterns = subscriptions.get(from) ?? new Map()
    subscriptions.set(from, patterns)
    const { type, id } = message
    if (type === 'request') void relay(key, message, from)
    else if (type === 'subscribe') patterns.set(id, String(message.pattern).split('.'))
    else if (type === 'unsubscribe') patterns.delete(id)
    else if (type === 'send') onMessage?.(String(message.name), message.data)
    else if (type === 'focus') onFocus?.()
    else if (type === 'failure') toast(`${title}: ${String(message.message)}`)
    else if (type === 'escape' && document.activeElement === frame.current)
      frame.current?.closest('dialog')?.close()
  })
  useServerEvent<BusEvent>('views.bus', (event) => {
    for (const [id, pattern] of (port && subscriptions.get(port)) ?? []) {
      if (topicMatches(pattern, event.topic.split('.')))
        port?.postMessage({ type: 'bus', id, ...event })
    }
  })

  // One question follows the language, renews the view's lease, and finds out if it has ended.
  const { data: words, error } = useQuery({
    queryKey: ['views', key],
    queryFn: () => api.json<ViewTexts>('GET', `views/${key}`),
    refetchInterval: RENEW_MS,
    refetchIntervalInBackground: true,
    gcTime: 0,
  })
  useEffect(
    () => words && port?.postMessage({ type: 'texts', title, ...words }),
    [port, title, words],
  )
  useEffect(() => hold(key), [key])
  const stale = error instanceof ApiError && error.data.code === 'E_VIEW_CLOSED'
  const reopen = useEffectEvent(() => onStale?.())
  useEffect(() => void (stale && reopen()), [stale])

  if (stale && !onStale) return <Empty title={t('console.views.closed')} />
  return (
    <iframe
      ref={frame}
      className="view-frame"
      title={title}
      src={src}
      sandbox="allow-scripts allow-forms"
    />
  )
}

/** Passes on a frame's request under that frame's own key, whatever document is in it now. */
async function relay(key: string, { id, wire }: FrameMessage, port: MessagePort): Promise<void> {
  try {
    const response = await api.request('POST', `views/${key}`, new Blob([String(wire)]))
    port.postMessage({ type: 'answer', id, wire: await response.text() })
  } catch (thrown) {
    const error = thrown instanceof ApiError ? thrown.data : { message: String(thrown) }
    port.postMessage({ type: 'answer', id, error })
  }
}

/** Untrusted HTML, with no scripts, actions or network, as tall as its content. */
export function HtmlFrame({ html, title }: { html: string; title: string }): ReactNode {
  const frame = useRef<HTMLIFrameElement>(null)
  const [height, setHeight] = useState(24)
  const port = useConnection(frame, (message) => {
    if (message.type === 'size') setHeight(Math.min(Number(message.height) || 24, MOST_HEIGHT))
  })
  useEffect(() => port?.postMessage({ type: 'html', html }), [port, html])
  return (
    <iframe
      ref={frame}
      className="html-frame"
      title={title}
      src="frames/html"
      sandbox="allow-scripts"
      style={{ height }}
    />
  )
}
