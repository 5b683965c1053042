import { readFile, stat } from 'node:fs/promises'
import { AddonError, isAddonError, isRecord, messageOf } from '@addons/core/internal'
import { parseJson } from '@addons/core/internal/json'
import { type NetworkContext, networkContext } from '../network.js'
import { gitHubAuthorization } from '../sources/credentials.js'
import { fetchBytes } from '../sources/http.js'
import type { Selected } from './configured.js'
import { readEntries } from './entries.js'
import { downloadUrl, gitHubFile, isRemote } from './location.js'
import type { CatalogResults, CatalogSettings } from './types.js'

/** What reading one catalog gave. */
export interface Reading extends CatalogResults {
  trusted: boolean
}

const MOST_BYTES = 16 * 2 ** 20
const SHAPE =
  'A catalog is a JSON file like { "addons": [ … ] }. Check that the location names one.'

/** Reads a catalog. Unless it is cancelled, a failure is one of the result's problems. */
export async function readCatalog(
  { location, address, trusted }: Selected,
  options: CatalogSettings,
  signal?: AbortSignal,
): Promise<Reading> {
  try {
    if (address === undefined) {
      const message = `The credentials for ${location} cannot be decrypted`
      const hint = 'Restore the secret key, or add the catalog again with its credentials.'
      throw new AddonError('E_SETTING_MISSING', message, { hint })
    }
    const bytes = isRemote(address)
      ? await remoteBytes(address, networkContext(options, { signal }))
      : await fileBytes(address)
    const root = await parseJson(bytes, { file: location, code: 'E_CATALOG_INVALID', hint: SHAPE })
    const list = isRecord(root) ? (root.addons ?? root.extensions) : undefined
    if (!Array.isArray(list)) {
      throw new AddonError('E_CATALOG_INVALID', `${location} has no "addons" list`, { hint: SHAPE })
    }
    const types = options.kinds?.map((kind) => kind.type)
    return { trusted, ...readEntries(list, { location, address, trusted, types }) }
  } catch (error) {
    if (signal?.aborted || !isAddonError(error)) throw error
    const { code, message, hint, fixes } = error
    const problem = { severity: 'error', catalog: location, code, message, hint, fixes } as const
    return { trusted, entries: [], problems: [problem] }
  }
}

function remoteBytes(address: string, context: NetworkContext): Promise<Uint8Array> {
  const url = downloadUrl(address, context.endpoints.githubRaw as string)
  const headers =
    gitHubFile(address) && !new URL(address).username ? gitHubAuthorization(context) : {}
  return fetchBytes(url, context, { limit: MOST_BYTES, headers })
}

async function fileBytes(file: string): Promise<Uint8Array> {
  try {
    const stats = await stat(file)
    if (!stats.isFile()) throw new Error('it is not a file')
    if (stats.size <= MOST_BYTES) return await readFile(file)
  } catch (cause) {
    throw new AddonError(
      'E_FILE_UNREADABLE',
      `The catalog ${file} cannot be read: ${messageOf(cause)}`,
      {
        hint: 'Check its path. It may be gone.',
        fixes: [{ action: 'remove-catalog', catalog: file }],
        cause,
      },
    )
  }
  throw new AddonError('E_TOO_LARGE', `The catalog ${file} is larger than 16 MiB`, {
    hint: 'Split it into several catalogs.',
  })
}
