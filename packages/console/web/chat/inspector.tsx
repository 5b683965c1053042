import { Activity } from 'lucide-react'
import { memo, type ReactNode, useState } from 'react'
import type { InspectedEvent, ShownTurn } from '../../src/api/chat.js'
import { Empty } from '../ui/status.js'
import { useText } from '../ui/text.js'

/** The events of the latest turn that was taken while this was open. */
export function Inspector({ turns }: { turns: ShownTurn[] }): ReactNode {
  const t = useText()
  const at = turns.findLastIndex(({ events }) => events)
  const turn = turns[at]
  if (!turn) {
    return (
      <Empty icon={<Activity />} title={t('console.chat.events.empty')}>
        <p>{t('console.chat.events.how')}</p>
      </Empty>
    )
  }
  return (
    <>
      <p className="truncate">{turn.message}</p>
      <ol key={at} className="chat-events">
        {turn.events?.map((event, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: events are only ever appended
          <Row key={index} {...event} />
        ))}
      </ol>
      <small className="muted">{t('console.chat.events.note')}</small>
    </>
  )
}

const Row = memo(function Row({ name, at, payload }: InspectedEvent): ReactNode {
  const t = useText()
  const [open, setOpen] = useState(false)
  return (
    <li>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <code>{name}</code>
          <small className="muted">{t('console.chat.events.at', { at })}</small>
        </summary>
        {open && <pre>{payload}</pre>}
      </details>
    </li>
  )
})
