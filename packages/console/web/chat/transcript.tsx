import { MessageSquare } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'
import { Link } from 'wouter'
import { Empty, ErrorNotice, Loading } from '../ui/status.js'
import { useText } from '../ui/text.js'
import { Turn } from './turn.js'
import type { Conversation } from './use-conversation.js'

interface Props {
  conversation: Conversation
  hasModel: boolean
}

/** The turns. It is laid out from its end, so the browser follows an answer until the user scrolls up. */
export function Transcript({ conversation, hasModel }: Props): ReactNode {
  const t = useText()
  const { turns, start, running, loading, error, showEarlier } = conversation
  const scroller = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (running) scroller.current?.scrollTo({ top: 0 })
  }, [running])
  return (
    <div
      ref={scroller}
      className="chat-transcript"
      role="log"
      aria-label={t('console.chat.transcript')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
    >
      <div className="chat-turns">
        <ErrorNotice error={error} />
        {loading && <Loading />}
        {start > 0 && !loading && (
          <button type="button" className="button" onClick={showEarlier}>
            {t('console.chat.earlier')}
          </button>
        )}
        {turns.length === 0 && !loading && !error && <Welcome hasModel={hasModel} />}
        {turns.map((turn, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a turn's number in its conversation never changes
          <Turn key={start + index} turn={turn} running={!!running && index === turns.length - 1} />
        ))}
      </div>
    </div>
  )
}

function Welcome({ hasModel }: { hasModel: boolean }): ReactNode {
  const t = useText()
  const key = hasModel ? 'console.chat.welcome' : 'console.chat.no_model'
  return (
    <Empty icon={<MessageSquare />} title={t(key)}>
      <p>{t(`${key}.how`)}</p>
      {!hasModel && (
        <Link href="/settings" className="button">
          {t('console.chat.no_model.settings')}
        </Link>
      )}
    </Empty>
  )
}
