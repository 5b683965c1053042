import {
  type ErrorData,
  isAddonError,
  MODEL_LIST_POINT,
  type ModelInfo,
} from '@addons/core/internal'
import { findProvider } from '@addons/core/internal/kernel'
import { hintOf } from '../fixes.js'
import type { Session } from '../session.js'

interface Listing {
  provider: string
  models: ModelInfo[]
  error?: ErrorData
}

/** `addons models` */
export async function run(input: { provider?: string }, session: Session): Promise<Listing[]> {
  const providers = (await session.openHost()).contributions(MODEL_LIST_POINT)
  const names = input.provider ? [input.provider] : new Set(providers.map(({ data }) => data.name))
  const listings = await Promise.all(
    [...names].map(async (provider): Promise<Listing> => {
      try {
        const found = findProvider(providers, provider, 'model provider')
        const models = await found.invoke<ModelInfo[]>({}, { signal: session.signal })
        return { provider, models: models.toSorted((a, b) => a.id.localeCompare(b.id, 'en')) }
      } catch (error) {
        if (input.provider || session.signal.aborted || !isAddonError(error)) throw error
        return { provider, models: [], error: error.toJSON() }
      }
    }),
  )
  const rows = listings.flatMap(({ provider, models }) =>
    models.map(({ id, name }) => ({ model: `${provider}/${id}`, name: name === id ? '' : name })),
  )
  if (rows.length === 0) session.print('No provider lists a model.')
  else {
    await session.table(rows, [
      { title: 'MODEL', text: ({ model }) => model },
      { title: 'NAME', text: ({ name }) => name, shrinks: true },
    ])
  }
  for (const { error } of listings) {
    if (error) session.note([error.message, hintOf(error)].filter(Boolean).join('\n  '))
  }
  return listings
}
