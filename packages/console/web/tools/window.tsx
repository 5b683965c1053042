import { X } from 'lucide-react'
import { type PointerEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react'
import { IconButton } from '../ui/icon-button.js'
import { useText } from '../ui/text.js'
import { act, type ToolDialog } from './client.js'
import { Surface } from './surface.js'

const CASCADE_PX = 28
const MOST_STEPS = 6

interface Props {
  dialog: ToolDialog
  /** Its place from back to front. */
  depth: number
  inFront: boolean
}

/** A tool's dialog. It is not modal, so several can be used, beside any page. */
export function ToolWindow({ dialog, depth, inFront }: Props): ReactNode {
  const t = useText()
  const titleId = useId()
  const element = useRef<HTMLDialogElement>(null)
  const step = (depth % MOST_STEPS) * CASCADE_PX
  const [offset, setOffset] = useState({ x: step, y: step })
  const close = (): void => act(dialog.id, 'close')

  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null
    element.current?.focus()
    return () => {
      if (document.activeElement === document.body) opener?.focus()
    }
  }, [])

  const grab = (event: PointerEvent): void => {
    if (!(event.target as Element).closest('button'))
      event.currentTarget.setPointerCapture(event.pointerId)
  }
  const drag = ({
    currentTarget,
    pointerId,
    movementX,
    movementY,
    clientX,
    clientY,
  }: PointerEvent): void => {
    const inside = clientX > 0 && clientY > 0 && clientX < innerWidth && clientY < innerHeight
    if (inside && currentTarget.hasPointerCapture(pointerId))
      setOffset(({ x, y }) => ({ x: x + movementX, y: y + movementY }))
  }

  return (
    <dialog
      ref={element}
      open
      tabIndex={-1}
      className="tool-window"
      aria-labelledby={titleId}
      style={{ zIndex: depth, translate: `${offset.x}px ${offset.y}px` }}
      onClose={close}
      onKeyDown={({ key }) => key === 'Escape' && close()}
      onPointerDown={() => inFront || act(dialog.id, 'select')}
    >
      <header onPointerDown={grab} onPointerMove={drag}>
        <h2 id={titleId} className="truncate">
          {dialog.title}
        </h2>
        <IconButton label={t('console.close')} onClick={close}>
          <X />
        </IconButton>
      </header>
      <Surface surface={dialog} />
    </dialog>
  )
}
