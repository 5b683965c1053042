import { expect, test } from 'vitest'
import { startProvider } from '../../../test/support/providers/index.js'
import { cli } from './support/cli.js'

test('chat fails when the answer ends with the reason "error"', async () => {
  const { url, key, model, say } = await startProvider('openrouter')
  say({ finish: 'error' })
  const env = { OPENAI_API_KEY: key }
  expect(await cli(url).run(['chat', '--model', model, 'Hi'], { env })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('E_MODEL_FAILED'),
  })
})
