import { type ReactNode, useLayoutEffect } from 'react'
import type { Appearance } from '../../src/api/appearance.js'
import { useApi } from '../shell/queries.js'
import { ErrorNotice } from '../ui/status.js'
import { Texts } from './text.js'

/** Applies the theme and language, and shows nothing until it knows them. */
export function AppearanceProvider({ children }: { children: ReactNode }): ReactNode {
  const { data, error } = useApi<Appearance>('appearance')
  useLayoutEffect(() => {
    if (!data) return
    document.documentElement.lang = data.lang
    document.documentElement.dataset.brightness = data.brightness
  }, [data])
  if (data) return <Texts value={data.texts}>{children}</Texts>
  return (
    <main className="page">
      <ErrorNotice error={error} />
    </main>
  )
}
