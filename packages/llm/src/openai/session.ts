import type { ModelRequest } from '@addons/core'
import type { OpenAI } from 'openai'
import type { BaseLLM } from '../base-llm.js'
import { type History, recall } from '../carried.js'
import type { Target } from '../failures.js'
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
  provider: BaseLLM,
  request: ModelRequest,
  api: 'chat' | 'responses',
  afresh: boolean,
): Promise<Session<Data>> {
  const client = await provider.getClient(request.model)
  const { origin } = new URL(client.baseURL)
  const remoteTools = remoteToolsOf(provider, request.model)
  const history = recall<Data>(request, { server: `${api} ${origin}`, remoteTools, afresh })
  return { client, target: { provider, model: request.model.id, origin }, remoteTools, history }
}
