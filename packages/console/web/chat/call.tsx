import { useMutation } from '@tanstack/react-query'
import { Wrench } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Approval, CallBlock } from '../../src/api/chat.js'
import { api } from '../server/api.js'
import { Hint } from '../ui/hint.js'
import { ErrorNotice } from '../ui/status.js'
import { useText } from '../ui/text.js'
import { HtmlFrame } from '../views/frame.js'
import { CarriedMedia } from './markdown.js'

const TONES = { done: 'success', failed: 'danger', waiting: 'warning', running: '', stopped: '' }
const SUMMARY_CHARACTERS = 200

interface Props {
  call: CallBlock
  approval?: Approval
  /** Whether its turn is still going. */
  running: boolean
  /** All that the model said in its turn. */
  answer: string
}

function stateOf({ call: { outcome }, approval, running }: Props): keyof typeof TONES {
  if (outcome) return outcome.failed ? 'failed' : 'done'
  if (approval) return 'waiting'
  return running ? 'running' : 'stopped'
}

/** A model's call: one line, which opens to its arguments and result. */
export function Call(props: Props): ReactNode {
  const t = useText()
  const { call, approval, answer } = props
  const { name, args, progress, outcome } = call
  const state = stateOf(props)
  return (
    <div className="chat-call">
      <details>
        <summary>
          <Wrench />
          <strong className="truncate">{name}</strong>
          <code className="grow truncate muted">{args.slice(0, SUMMARY_CHARACTERS)}</code>
          <span className={`badge ${TONES[state]}`}>{t(`console.chat.call.${state}`)}</span>
        </summary>
        <Payload label={t('console.chat.arguments')} text={args} />
        {outcome && !outcome.failed && (
          <Payload label={t('console.chat.result')} text={outcome.text} />
        )}
      </details>
      {state === 'running' && progress && (
        <p className="row muted">
          <progress
            aria-label={name}
            value={progress.total ? progress.done : undefined}
            max={progress.total}
          />
          {progress.message}
        </p>
      )}
      {approval && <Question key={approval.id} approval={approval} />}
      {outcome?.failed && <p className="chat-failure">{outcome.text}</p>}
      <Hint fixes={outcome?.fixes} />
      {outcome && !outcome.failed && (
        <CarriedMedia text={outcome.text} images={outcome.images} answer={answer} name={name} />
      )}
      {outcome?.html && <HtmlFrame html={outcome.html} title={name} />}
    </div>
  )
}

function Payload({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <figure>
      <figcaption className="muted">{label}</figcaption>
      <pre>{text}</pre>
    </figure>
  )
}

/** Asks whether a destructive call may run. It takes no focus, so a stray Enter approves nothing. */
export function Question({ approval }: { approval: Approval }): ReactNode {
  const t = useText()
  const { id, name, addon, args } = approval
  const answer = useMutation({
    mutationFn: (approved: boolean | 'always') =>
      api.json('POST', `chat/approvals/${id}`, { approved }),
  })
  const disabled = answer.isPending || answer.isSuccess
  return (
    <div className="chat-question notice warning">
      <p role="alert">{t('console.chat.approval', { name, addon })}</p>
      <pre>{args}</pre>
      <div className="row">
        <button
          type="button"
          className="button"
          disabled={disabled}
          onClick={() => answer.mutate(false)}
        >
          {t('console.chat.deny')}
        </button>
        <button
          type="button"
          className="button"
          disabled={disabled}
          onClick={() => answer.mutate('always')}
        >
          {t('console.chat.always')}
        </button>
        <button
          type="button"
          className="button primary"
          disabled={disabled}
          onClick={() => answer.mutate(true)}
        >
          {t('console.chat.approve')}
        </button>
      </div>
      <ErrorNotice error={answer.error} />
    </div>
  )
}
