import type { InstallProgress } from '@addons/host'
import type { ReactNode } from 'react'
import type { Question } from '../../src/api/addons.js'
import { Dialog } from '../ui/dialog.js'
import { ErrorNotice } from '../ui/status.js'
import { useText } from '../ui/text.js'
import { Facts } from './facts.js'
import { TypeIcon } from './type.js'
import { type Changing, needsTrust } from './use-change.js'

/** Follows a change: its progress, each question that it asks, and its failure. */
export function ChangeDialog({ change, start, agree, cancel }: Changing): ReactNode {
  const t = useText()
  if (!change) return null
  const { job, trust, progress, question, error } = change
  const actions = (
    <>
      <button type="button" className="button" onClick={cancel}>
        {t(error ? 'console.addons.back' : 'console.cancel')}
      </button>
      {needsTrust(error) && (
        <button type="button" className="button danger" onClick={() => start(job, true)}>
          {t('console.addons.trust')}
        </button>
      )}
      {question && (
        // The second half of a double click must not answer the next question.
        <button
          type="button"
          className="button primary"
          onClick={({ detail }) => detail < 2 && agree()}
        >
          {t(`console.addons.agree.${question.action}`)}
        </button>
      )}
    </>
  )
  return (
    <Dialog title={job.title} onClose={cancel} actions={actions}>
      <ErrorNotice error={error} />
      <div aria-live="polite">
        {question && <Consent question={question} trust={trust} />}
        {!question && !error && <Progress {...progress} />}
      </div>
    </Dialog>
  )
}

function Consent({ question, trust }: { question: Question; trust?: boolean }): ReactNode {
  const t = useText()
  const { action, addon, digest, replaces } = question
  return (
    <div className="stack">
      <div className="addon-head">
        <TypeIcon type={addon.type} />
        <div className="grow">
          <h3>{addon.name}</h3>
          <p className="muted">{addon.description}</p>
        </div>
      </div>
      <Facts {...question} pin={digest} />
      <p className="notice warning">{t(`console.addons.ask.${action}`, { replaces })}</p>
      {trust && addon.permissions && !addon.sandboxed && (
        <p className="notice danger">{t('console.addons.trust.warning')}</p>
      )}
    </div>
  )
}

function Progress({ step, addon, done, total }: Partial<InstallProgress>): ReactNode {
  const label = useText()(`console.addons.step.${step ?? 'start'}`)
  return (
    <div className="stack addon-progress">
      <p>
        {label} <span className="muted">{addon}</span>
      </p>
      <progress aria-label={label} {...(total && { value: done, max: total })} />
    </div>
  )
}
