import { APP, Event, MODEL_LIST_POINT, Mode, type ModelInfo } from '@addons/core/internal'
import type { Host } from '@addons/host'
import type { Send } from '../../http.js'
import type { ChatSetup, ModelListing } from './types.js'

/** What the page offers. It asks no provider anything. */
export async function describeSetup(host: Host, agent: string | undefined): Promise<ChatSetup> {
  const [{ listAgents }, { listIndexes }] = await Promise.all([
    import('@addons/features/agents'),
    import('@addons/features/retrieval'),
  ])
  return {
    model: String((await host.settings.get(APP, 'model')) ?? ''),
    agents: listAgents(host).map(({ id, name }) => ({ id, name: name || id })),
    indexes: (await listIndexes(host)).map(({ name }) => name),
    attachments: await takesAttachments(host, agent),
  }
}

/** Asks the add-ons, any of which may switch attachments off. */
export async function takesAttachments(host: Host, agent: string | undefined): Promise<boolean> {
  const mode = agent ? Mode.AGENT : ((await host.settings.get(APP, 'mode')) as Mode)
  const { data } = await host.dispatch(Event.UI_ATTACHMENTS, { value: true, mode })
  return data.value !== false
}

/** Sends each provider's models as they come, so that a slow one holds up no other. */
export function listModels(
  host: Host,
  send: Send<ModelListing>,
  signal: AbortSignal,
): Promise<unknown> {
  // Most providers are not set up. One that is used says what it lacks.
  return Promise.allSettled(
    host.contributions(MODEL_LIST_POINT).map(async (provider) => {
      const models = await provider.invoke<ModelInfo[]>({}, { signal })
      await send({ models: models.map(({ id }) => `${provider.data.name}/${id}`) })
    }),
  )
}
