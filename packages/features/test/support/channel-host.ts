import { MODEL_POINT } from '@addons/core/internal'
import { background } from '@addons/features/background'
import { channels } from '@addons/features/channels'
import { createHost } from '@addons/host'
import { BasePlugin } from '@addons/plugin'
import { standard } from '@addons/standard'
import { onTestFinished } from 'vitest'

/** A host that runs channels, with a model that gives what `answer` makes of the last message. */
export async function channelHost({ answer = (text) => `re: ${text}`, ...options } = {}) {
  const logs = []
  const asked = []
  class Model extends BasePlugin {
    constructor() {
      super()
      this.contribute(MODEL_POINT, { name: 'echo' }, async function* ({ messages }, { signal }) {
        asked.push(messages.at(-1).content)
        yield { type: 'text', text: await answer(messages.at(-1).content, signal) }
        yield { type: 'finish', reason: 'stop' }
      })
    }
  }
  const manifest = { ...standard[0].manifest, id: 'echo', type: 'plugin' }
  const host = await createHost({
    builtins: [
      { manifest, enabled: true, load: async () => Model },
      ...standard.filter(({ manifest }) => /^(telegram|webhook-channel)$/.test(manifest.id)),
    ],
    features: [channels(), background()],
    defaults: { model: 'echo/test' },
    env: {},
    log: ({ message }) => logs.push(message),
    ...options,
  })
  onTestFinished(() => host.close())
  return { host, logs, asked }
}

/** A promise that the test resolves. */
export function gate() {
  let open
  return Object.assign(
    new Promise((resolve) => {
      open = resolve
    }),
    { open: (value) => open(value) },
  )
}
