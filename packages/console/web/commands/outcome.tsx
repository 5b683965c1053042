import { type ReactNode, useEffect, useRef } from 'react'
import { Link } from 'wouter'
import { ApiError } from '../server/api.js'
import { ErrorNotice } from '../ui/status.js'
import { useText } from '../ui/text.js'
import type { Run } from './use-run.js'

const MOST_CHARACTERS = 200_000

/** A run's progress, result or error. */
export function Outcome({ run, addon }: { run: Run; addon: string }): ReactNode {
  const t = useText()
  const box = useRef<HTMLDivElement>(null)
  const { state } = run
  useEffect(() => {
    if (state !== 'idle') box.current?.scrollIntoView({ block: 'nearest' })
  }, [state])
  return (
    <div ref={box} className="stack command-outcome" aria-live="polite">
      {run.state === 'running' && (
        <>
          <progress
            aria-label={t('console.commands.running')}
            value={run.progress.total ? run.progress.done : undefined}
            max={run.progress.total}
          />
          <p className="muted">{run.progress.message ?? t('console.commands.running')}</p>
        </>
      )}
      {(state === 'cancelled' || state === 'lost') && (
        <p className="notice warning">{t(`console.commands.${state}`)}</p>
      )}
      {run.state === 'failed' && (
        <>
          <ErrorNotice error={run.error} />
          {run.error instanceof ApiError &&
            run.error.data.code === 'E_SETTING_MISSING' &&
            !run.error.data.fixes && (
              <Link href={`~/settings/${addon}`}>{t('console.commands.configure')}</Link>
            )}
        </>
      )}
      {run.state === 'done' && (
        <>
          <h3>{t('console.commands.result')}</h3>
          <pre>{run.text.slice(0, MOST_CHARACTERS) || t('console.commands.no_result')}</pre>
          {run.text.length > MOST_CHARACTERS && (
            <p className="muted">{t('console.commands.cut', { count: MOST_CHARACTERS })}</p>
          )}
        </>
      )}
    </div>
  )
}
