import type { ModelItem } from '@addons/core'
import type { Provider } from './provider.js'

/** The definitions of the remote tools that are on, and that a model can use. */
export function remoteToolsOf(provider: Provider, model: ModelItem): object[] {
  return Object.keys(provider.getRemoteTools())
    .filter((id) => provider.isRemoteToolEnabled(id) && provider.supportsRemoteTool(model, id))
    .map((id) => provider.defineRemoteTool(id, model))
}
