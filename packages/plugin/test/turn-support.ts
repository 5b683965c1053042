import { MODEL_POINT } from '@addons/core/internal'
import { BasePlugin } from '@addons/plugin'
import { testPlugin } from '@addons/plugin/testkit'
import { onTestFinished } from 'vitest'

/** A plugin whose constructor is `declare`. */
export const plugin = (declare) =>
  class extends BasePlugin {
    constructor() {
      super()
      declare(this)
    }
  }

export async function open(declare, options = {}) {
  const kit = await testPlugin(plugin(declare), { id: 'main', ...options })
  onTestFinished(() => kit.close())
  return kit
}

/** Makes a plugin the provider of `own/*` models too, answering with the generator `stream`. */
export const provide = (self, stream) => self.contribute(MODEL_POINT, { name: 'own' }, stream)

/** A step in which the model calls these commands, each a name or `[name, args]`. */
export const calling = (...calls) => ({
  calls: calls.map((call) =>
    Array.isArray(call) ? { name: call[0], args: call[1] } : { name: call },
  ),
})

export const toolTexts = (turn) =>
  turn.messages.filter(({ role }) => role === 'tool').map(({ content }) => content)

export async function partsOf(turn) {
  const parts = []
  for await (const part of turn) parts.push(part)
  return parts
}

export const forever = () => new Promise(() => {})
