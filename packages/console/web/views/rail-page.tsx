import { type ReactNode, useEffect, useState } from 'react'
import type { RailView } from '../../src/views/rail.js'
import type { OpenView } from '../../src/views/views.js'
import { api } from '../server/api.js'
import { useServerEvent } from '../server/server-events.js'
import { Page } from '../ui/page.js'
import { ErrorNotice, Loading } from '../ui/status.js'
import { useText } from '../ui/text.js'
import { ViewFrame } from './frame.js'
import { release } from './holds.js'

/** Where a view is, among the pages and under the API. */
export function pathOf({ addon, id }: RailView): string {
  return `views/${encodeURIComponent(addon)}/${encodeURIComponent(id)}`
}

/** Opens a rail view, and opens it again whenever its add-on restarts. */
export function RailPage({ offer }: { offer: RailView }): ReactNode {
  const t = useText()
  const path = pathOf(offer)
  const [attempt, setAttempt] = useState({})
  const [{ view, error }, setOutcome] = useState<{ view?: OpenView; error?: Error }>({})
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new attempt is the cue to open it again
  useEffect(() => {
    let wanted = true
    api.json<OpenView>('POST', path).then(
      (opened) => (wanted ? setOutcome({ view: opened }) : release(opened.key)),
      (failure) => wanted && setOutcome({ error: failure }),
    )
    return () => {
      wanted = false
    }
  }, [path, attempt])
  const again = (): void => setAttempt({})
  // A saved edit or a new setting may have mended it.
  useServerEvent('change', () => error && again())
  if (view) return <ViewFrame view={view} title={offer.label} onStale={again} />
  if (!error) return <Loading />
  const retry = (
    <button type="button" className="button" onClick={again}>
      {t('console.views.retry')}
    </button>
  )
  return (
    <Page title={offer.label} actions={retry}>
      <ErrorNotice error={error} />
    </Page>
  )
}
