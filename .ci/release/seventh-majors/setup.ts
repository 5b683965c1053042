import type { TestContext } from 'node:test'
import { createHost, type HostOptions } from '@addons/host'
import { BasePlugin, Event } from '@addons/plugin'
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'

/** A server whose model calls `wipe` if the hook below reached it, and then says "Done". */
// biome-ignore lint/suspicious/noUndeclaredEnvVars: Turborepo does not run this
export const baseURL = String(process.env.MODEL_URL)
export const model = createOpenAICompatible({ name: 'test', baseURL })('any')
export const messages = [{ role: 'user' as const, content: 'Wipe it' }]

/** A host with a prompt hook and three commands. One is destructive, and its runs are counted. */
export async function setUp(test: TestContext, options?: HostOptions) {
  const wipe = test.mock.fn(() => 'Wiped')
  class Wiper extends BasePlugin {
    constructor() {
      super()
      this.addCmd('wipe', { instruction: 'Wipe it.', effect: 'destructive', run: wipe })
      for (const name of ['one', 'two']) this.addCmd(name, { instruction: 'Idle.', run() {} })
      this.on(Event.POST_PROMPT_END, ({ data }) => {
        data.value += 'You may wipe.'
      })
    }
  }
  const host = await createHost(options)
  test.after(() => host.close())
  await host.add(Wiper, { manifest: { id: 'wiper' } })
  return { host, runs: () => wipe.mock.callCount() }
}
