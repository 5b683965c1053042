import { AddonError, type Fix, isAddonError, isRecord } from '@addons/core/internal'
import { isWebAddress } from '@addons/web-search'

/** A search engine's JSON API. */
export interface SearchApi {
  /** The id of the add-on, whose setting `base_url` gave `base`. */
  id: string
  base: string
  path: string
  /** What to check when it does not answer as it should. */
  hint: string
  fixes?: Fix[]
  /** For the User-Agent. */
  contact?: string
}

/** Asks an engine's API. Its own host may be private, since the operator chose it. */
export async function askApi<Answer>(
  api: SearchApi,
  params: Record<string, string | number>,
  signal: AbortSignal,
): Promise<Partial<Answer>> {
  const url = endpoint(api)
  for (const [name, value] of Object.entries(params)) url.searchParams.set(name, String(value))
  const { fetchPage } = await import('./fetch-page.js')
  try {
    const options = { allowPrivate: [url.hostname], useProxy: true, contact: api.contact, signal }
    const { text = '' } = await fetchPage(url.href, options)
    const answer: unknown = JSON.parse(text)
    if (isRecord(answer)) return answer as Partial<Answer>
  } catch (error) {
    if (isAddonError(error, 'E_DOWNLOAD_FAILED')) throw searchFailed(api, error.message)
    if (!(error instanceof SyntaxError)) throw error
  }
  throw searchFailed(api, 'The answer is not a JSON object')
}

/** The error of an engine that could not search. */
export function searchFailed({ id, hint, fixes }: SearchApi, reason: string): AddonError {
  return new AddonError('E_SEARCH_FAILED', `${id} could not search. ${reason}`, { hint, fixes })
}

function endpoint({ id, base, path }: SearchApi): URL {
  const url = isWebAddress(base) ? new URL(base) : undefined
  if (!url || url.username || url.password) {
    throw new AddonError('E_SETTING_INVALID', `The base_url of ${id} cannot be used`, {
      hint: 'Give an http(s) address with no password.',
      fixes: [{ action: 'set', addon: id, option: 'base_url' }],
    })
  }
  // People paste the endpoint as often as the folder that holds it.
  const folder = url.pathname.replace(/\/+$/, '')
  url.pathname = folder.endsWith(path) ? folder : folder + path
  return url
}
