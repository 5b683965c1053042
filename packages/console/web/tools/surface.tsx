import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react'
import type { OpenView } from '../../src/views/views.js'
import { api } from '../server/api.js'
import { ErrorNotice, Loading } from '../ui/status.js'
import { useText } from '../ui/text.js'
import { ViewFrame } from '../views/frame.js'
import { release } from '../views/holds.js'
import { act, type Tab, type ToolDialog } from './client.js'

const FilePreviewPane = lazy(async () => ({
  default: (await import('../files/pane.js')).FilePreviewPane,
}))

/** What is inside a tab or dialog. */
export function Surface({ surface }: { surface: Tab | ToolDialog }): ReactNode {
  const t = useText()
  const [previewed, setPreviewed] = useState<string>()
  const { id, addon, title } = surface
  const { view, failure, renew } = useOwnView(id, surface.view?.key)
  const error = surface.error ?? failure
  if (error) {
    return (
      <div className="tool-failure stack">
        <ErrorNotice error={error} />
        <button
          type="button"
          className="button"
          onClick={() => (surface.error ? act(id, 'select') : renew())}
        >
          {t('console.tools.retry')}
        </button>
      </div>
    )
  }
  if (!view) return <Loading />
  const onMessage = (type: string, data: unknown): void => {
    // The pane reads the operator's files, so only the tool that browses them may fill it.
    if (addon !== 'file-browser' || type !== 'preview') return
    const path = (data as { path?: unknown } | undefined)?.path
    setPreviewed(typeof path === 'string' ? path : undefined)
  }
  return (
    <div className="tool-surface">
      <div className="tool-frame">
        <ViewFrame
          view={view}
          title={title}
          onMessage={onMessage}
          onStale={renew}
          onFocus={() => act(id, 'use')}
        />
      </div>
      {previewed !== undefined && (
        <div className="tool-preview">
          <Suspense fallback={<Loading />}>
            <FilePreviewPane path={previewed} onClose={() => setPreviewed(undefined)} />
          </Suspense>
        </div>
      )}
    </div>
  )
}

/** This page's own view of a surface. It is asked for again when the tool has `drawn` a new one. */
function useOwnView(
  id: string,
  drawn: string | undefined,
): { view?: OpenView; failure?: Error; renew(): void } {
  const [outcome, setOutcome] = useState<{ view?: OpenView; failure?: Error }>({})
  const [attempt, setAttempt] = useState(0)
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new attempt is what asks again
  useEffect(() => {
    if (!drawn) return
    let wanted = true
    api.json<OpenView>('POST', `tools/surfaces/${id}/view`).then(
      (view) => (wanted ? setOutcome({ view }) : release(view.key)),
      (failure) => wanted && setOutcome({ failure }),
    )
    return () => {
      wanted = false
    }
  }, [id, drawn, attempt])
  return { ...outcome, renew: () => setAttempt((count) => count + 1) }
}

/** Frames in an order that never changes, for one that is moved in the document loads again. */
export function inFixedOrder<T extends { id: string }>(surfaces: readonly T[]): T[] {
  return [...surfaces].sort((a, b) => (a.id < b.id ? -1 : 1))
}
