import type { ModelRequest } from '@addons/core/internal'
import type { OpenAI } from 'openai'
import { type History, recall } from '../carried.js'
import type { Target } from '../failures.js'
import type { Provider } from '../provider.js'
import { remoteToolsOf } from '../remote-tools.js'

/** What a request to either of OpenAI's APIs starts from. */
interface Session<Data> {
  client: OpenAI
  target: Target
  remoteTools: object[]
  history: History<Data>
}

/** Makes the client for a request, and its conversation ready for that server and API. */
export async function openSession<Data>(
  provider: Provider,
  request: ModelRequest,
  api: 'chat' | 'responses',
  afresh: boolean,
): Promise<Session<Data>> {
  const client = await provider.getClient(request.model)
  const { origin } = new URL(client.baseURL)
  const remoteTools = remoteToolsOf(provider, request.model)
  // One gateway may have a path for each provider.
  const server = `${api} ${client.baseURL}`
  const history = recall<Data>(request, { server, remoteTools, afresh })
  return { client, target: { provider, model: request.model.id, origin }, remoteTools, history }
}
