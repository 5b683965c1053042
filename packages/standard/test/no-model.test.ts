import { standard } from '@addons/standard'
import { expect, test } from 'vitest'
import { serve } from '../../../test/support/archives.js'
import { answersJson } from '../../../test/support/model-server.js'
import { openHost } from '../../host/test/hosts.js'

async function failureWith(answer) {
  const url = await serve((_request, response) => answer(response))
  const host = await openHost({ builtins: standard, env: { OPENAI_BASE_URL: url } })
  return host
    .chat('Hi')
    .result()
    .catch((error) => error)
}

test("with no model chosen, the error lists the providers' own", async () => {
  const data = Array.from({ length: 23 }, (_, index) => ({ id: `m${index}` }))
  const { code, hint } = await failureWith(answersJson(200, { data }))
  expect(code).toBe('E_MODEL_MISSING')
  expect(hint.split('\n')).toEqual([
    'Choose one of these:',
    expect.stringMatching(/^openai\/m0, openai\/m1, .*m19, and 3 more$/),
    'Set the option "model" of the app.',
  ])
})

test('it suggests one if no provider gives a list', async () => {
  expect(await failureWith(answersJson(401, { error: { message: 'No' } }))).toMatchObject({
    code: 'E_MODEL_MISSING',
    hint: expect.stringMatching(/^Name one .*such as openai\/\S+\nSet the option/),
  })
})
