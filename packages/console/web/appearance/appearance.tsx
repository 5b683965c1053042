import { type ReactNode, useLayoutEffect } from 'react'
import type { Appearance } from '../../src/api/appearance.js'
import { queries, refresh, useApi } from '../server/queries.js'
import { ErrorNotice } from '../ui/status.js'
import { Texts } from '../ui/text.js'
import { sheetsFor } from './sheets.js'

/**
 * Applies the theme and language, and shows nothing until it knows them. After each change,
 * `window` gets an `appearance` event.
 */
export function AppearanceProvider({ children }: { children: ReactNode }): ReactNode {
  const { data, error } = useApi<Appearance>('appearance')
  const { theme, language, texts } = data ?? {}
  const brightness = theme?.brightness ?? (error ? 'dark' : undefined)

  useLayoutEffect(() => {
    if (brightness) document.documentElement.dataset.brightness = brightness
  }, [brightness])

  useLayoutEffect(() => {
    if (!theme || !language || !texts) return
    const root = document.documentElement
    root.dataset.theme = theme.id
    root.lang = language.tag
    root.dir = language.dir
    document.title = texts['console.title'] ?? document.title
    document.adoptedStyleSheets = sheetsFor(theme)
    window.dispatchEvent(new Event('appearance'))
  }, [theme, language, texts])

  if (texts) return <Texts value={texts}>{children}</Texts>
  return (
    <main className="page">
      <ErrorNotice error={error} />
    </main>
  )
}

/** Reads the theme and the language again and, if they have changed, all that is on screen. */
export async function rereadAppearance(): Promise<void> {
  const queryKey = ['appearance']
  const before = queries.getQueryData(queryKey)
  await queries.invalidateQueries({ queryKey })
  if (queries.getQueryData(queryKey) !== before) await refresh()
}
