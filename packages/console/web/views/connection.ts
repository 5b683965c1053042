import { type RefObject, useEffectEvent, useLayoutEffect, useState } from 'react'
import { followTheme } from './theme.js'

/** What a frame sends. Its code is not ours, so no field can be trusted. */
export type FrameMessage = Record<string, unknown>

/** The page's end of the channel to the document in a frame. Each new document brings a new one. */
export function useConnection(
  frame: RefObject<HTMLIFrameElement | null>,
  onMessage: (message: FrameMessage, port: MessagePort) => void,
): MessagePort | undefined {
  const [port, setPort] = useState<MessagePort>()
  const hear = useEffectEvent((message: FrameMessage, from: MessagePort) => {
    if (message.type === 'themed') frame.current?.setAttribute('data-ready', '')
    else if (message.type === 'link') openLink(String(message.url))
    else onMessage(message, from)
  })
  // A layout effect runs before the frame can load, so its first message is never missed.
  useLayoutEffect(() => {
    let current: AbortController | undefined
    const connect = ({ source, data, ports: [given] }: MessageEvent): void => {
      if (source !== frame.current?.contentWindow || data !== 'addons:connect' || !given) return
      current?.abort()
      current = new AbortController()
      current.signal.addEventListener('abort', () => given.close())
      given.onmessage = (event) => hear(Object(event.data), given)
      followTheme((theme) => given.postMessage({ type: 'theme', ...theme }), current.signal)
      setPort(given)
    }
    window.addEventListener('message', connect)
    return () => {
      window.removeEventListener('message', connect)
      current?.abort()
    }
  }, [frame])
  return port
}

function openLink(url: string): void {
  if (navigator.userActivation.isActive && /^(https?|mailto):/i.test(url))
    window.open(url, '_blank', 'noopener,noreferrer')
}
