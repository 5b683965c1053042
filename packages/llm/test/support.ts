import { COMMAND_POINT } from '@addons/core/internal'
import { BaseLLM } from '@addons/llm'
import { testLLM } from '@addons/llm/testkit'
import { onTestFinished } from 'vitest'

export async function open(source, options = {}) {
  const kit = await testLLM(source, { id: 'acme', ...options, app: { model: 'acme/big' } })
  onTestFinished(() => kit.close())
  return kit
}

/** The least that a provider is, with two commands that give back their arguments. */
export class Acme extends BaseLLM {
  constructor() {
    super()
    for (const name of ['first', 'second']) {
      const command = { name, description: '', parameters: {}, effect: 'read' }
      this.contribute(COMMAND_POINT, command, (args) => ({ result: { [name]: args } }))
    }
  }

  setup() {
    return { openai_compatible: true }
  }
}
