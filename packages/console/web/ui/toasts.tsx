import { type ReactNode, useEffect, useState } from 'react'

const SHOWN_MS = 6000
const MOST_SHOWN = 4

let show: ((message: string) => void) | undefined
let count = 0

/** Shows a short message for a few seconds. */
export function toast(message: string): void {
  show?.(message)
}

export function Toasts(): ReactNode {
  const [toasts, setToasts] = useState<{ id: number; message: string }[]>([])
  useEffect(() => {
    show = (message) => {
      const id = ++count
      setToasts((shown) => [...shown, { id, message }].slice(-MOST_SHOWN))
      setTimeout(() => setToasts((shown) => shown.filter((other) => other.id !== id)), SHOWN_MS)
    }
  }, [])
  return (
    <div className="toasts" role="status">
      {toasts.map(({ id, message }) => (
        <p key={id}>{message}</p>
      ))}
    </div>
  )
}
