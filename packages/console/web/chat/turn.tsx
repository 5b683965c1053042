import { FileText } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import type { Block, ShownTurn } from '../../src/api/chat.js'
import { ErrorNotice } from '../ui/status.js'
import { useText } from '../ui/text.js'
import { Call, Question } from './call.js'
import { Markdown } from './markdown.js'
import { ReadAloud } from './read-aloud.js'

const EXPLAINED = ['cancelled', 'refused', 'length', 'max-steps']

interface Props {
  turn: ShownTurn
  running: boolean
}

/** A message, and all that answered it. */
export const Turn = memo(function Turn({ turn, running }: Props): ReactNode {
  const t = useText()
  const { message, blocks, sources, approval, reason, error } = turn
  const answer = blocks.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n\n')
  return (
    <article className="chat-turn stack" aria-busy={running && !approval}>
      {message && (
        <p className="chat-message" dir="auto">
          {message}
        </p>
      )}
      {blocks.map((block, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: blocks are only ever appended
        <Piece key={index} block={block} turn={turn} running={running} answer={answer} />
      ))}
      {approval && approval.call === undefined && (
        <Question key={approval.id} approval={approval} />
      )}
      {running && !approval && <p className="chat-working muted">{t('console.chat.working')}</p>}
      {reason && reason !== 'stop' && (
        <p className="muted">
          {t(`console.chat.reason.${EXPLAINED.includes(reason) ? reason : 'other'}`, { reason })}
        </p>
      )}
      <ErrorNotice error={error} />
      {!running && (answer || sources.length > 0) && (
        <footer className="row">
          {answer && <ReadAloud text={answer} />}
          {sources.length > 0 && <span className="muted">{t('console.chat.sources')}</span>}
          {[...new Set(sources)].map((source) => (
            <span key={source} className="chat-chip" title={source}>
              <FileText />
              <span className="truncate">{shortened(source)}</span>
            </span>
          ))}
        </footer>
      )}
    </article>
  )
})

function Piece({
  block,
  turn: { approval },
  running,
  answer,
}: Props & { block: Block; answer: string }): ReactNode {
  const t = useText()
  if (block.type === 'call') {
    const asked = approval?.call === block.id && !block.outcome
    return (
      <Call
        call={block}
        answer={answer}
        running={running}
        approval={asked ? approval : undefined}
      />
    )
  }
  if (block.type === 'text') return <Markdown text={block.text} />
  if (block.type === 'notice') return <p className="muted">{block.text}</p>
  return (
    <details className="chat-reasoning muted">
      <summary>{t('console.chat.reasoning')}</summary>
      <p>{block.text}</p>
    </details>
  )
}

function shortened(source: string): string {
  return /^https?:/.test(source) ? source : (source.split(/[/\\]/).at(-1) ?? source)
}
