import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { says, startScripted } from '../../../test/support/model-server.js'
import { cli } from './support/cli.js'

test('a picture is attached, /new begins afresh, and conversations are listed, shown and deleted', async () => {
  const { url, requests } = await startScripted(says('A cat.'), says('Grey.'), says('Hi.'))
  const { run, json } = cli(url)
  const chat = (...args) => run(['chat', '-m', 'openai/test', '--conversation', 'pets', ...args])
  await json(['config', 'set', 'app', 'vision_models', 'openai/test'])
  const picture = join(tempDir(), 'misnamed.txt')
  writeFileSync(picture, Buffer.from([0xff, 0xd8, 0xff, 0xe0]))
  expect(await chat('What is it?', '--attach', picture)).toMatchObject({ stdout: 'A cat.\n' })
  for (const message of ['Its colour?', '/new', 'Hello']) await chat(message)
  expect(requests.map(({ body }) => JSON.stringify(body).includes('data:image/jpeg'))).toEqual([
    true,
    true,
    false,
  ])

  const [now, old] = await json(['conversations', 'list'])
  expect([now, old]).toMatchObject([{ id: 'pets', title: 'Hello' }, { title: 'What is it?' }])
  expect((await run(['conversations', 'show', old.id])).stdout).toContain('assistant: Grey.')
  const mistyped = await run(['conversations', 'delete', old.id, 'pest', '--json'])
  expect(mistyped.json.error.code).toBe('E_NOT_FOUND')
  expect(await json(['conversations', 'delete', old.id])).toEqual({ deleted: [old.id] })
  expect(await json(['conversations', 'list'])).toEqual([now])
})
