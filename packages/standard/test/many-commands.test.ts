import { COMMAND_POINT } from '@addons/core/internal'
import { standard } from '@addons/standard'
import { expect, test } from 'vitest'
import { startProvider } from '../../../test/support/providers/index.js'
import { openHost } from '../../host/test/hosts.js'

const contributions = Array.from({ length: 1234 }, (_, place) => ({
  point: COMMAND_POINT,
  data: {
    name: `ring_${place}`,
    description: `Ring bell ${place}.`,
    effect: 'write',
    parameters: {},
  },
  handler: ({ times }) => ({ result: `Rang ${times} times` }),
}))

test.each(['responses', 'chat', 'deepseek', 'openrouter', 'gemini', 'anthropic'])(
  '%s takes a turn with 1,234 commands, and is sent a small list',
  async (name) => {
    const service = await startProvider(name)
    const host = await openHost({ builtins: standard })
    await host.settings.update(service.provider, service.options)
    await host.enable(service.provider)
    await host.attach('bells', { contributions })
    service.say(
      { calls: [{ name: 'find_commands', arguments: { query: 'bell 700' } }] },
      {
        calls: [{ name: 'run_command', arguments: { name: 'ring_700', arguments: { times: 2 } } }],
      },
      'Done.',
    )
    const { text, calls } = await host.chat('Ring', { model: service.model }).result()
    expect([text, service.refusals]).toEqual(['Done.', []])
    expect(calls[0].result[0].name).toBe('ring_700')
    expect(calls[1]).toMatchObject({ name: 'ring_700', result: 'Rang 2 times' })
    const sent = JSON.stringify(service.requests.at(-1).body.tools)
    expect(sent.length / JSON.stringify(host.commands()).length).toBeLessThan(0.02)
  },
)
