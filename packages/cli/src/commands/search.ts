import { findProvider } from '@addons/host'
import { SEARCH_POINT } from '@addons/web-search'
import { usageError } from '../outcome.js'
import type { Session } from '../session.js'

interface Input {
  query: string
  provider?: string
  limit?: string
  offset?: string
}

/** `addons search` */
export async function run(input: Input, session: Session): Promise<string[]> {
  const request = {
    query: input.query,
    limit: wholeNumber('--limit', input.limit),
    offset: wholeNumber('--offset', input.offset),
  }
  const host = await session.openHost()
  const name = input.provider ?? String(await host.settings.get('web-search', 'provider'))
  const engines = host.contributions(SEARCH_POINT)
  const engine = findProvider(engines, name, 'search engine')
  const urls = await engine.invoke<string[]>(request, { signal: session.signal })
  if (urls.length > 0) session.print(urls.join('\n'))
  else session.note(`${engine.data.label} found nothing.`)
  return urls
}

function wholeNumber(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined
  if (/^\d+$/.test(text)) return Number(text)
  throw usageError(`${flag} takes a whole number, not "${text}"`, { hint: `Write ${flag} 5.` })
}
