import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createHost } from '@addons/host'
import { BasePlugin } from '@addons/plugin'
import { multimodalResult } from '@addons/plugin/media'
import { expect, onTestFinished, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { DONE, delta, says, startScripted } from '../../../test/support/model-server.js'
import { Acme } from '../../llm/test/support.js'
import { WAYS } from '../../llm/test/ways.js'

const B64 =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='
const PNG = Buffer.from(B64, 'base64')
const SHOWN = { type: 'image_url', image_url: { url: `data:image/png;base64,${B64}` } }
const call = (index) => ({
  index,
  id: `c${index}`,
  type: 'function',
  function: { name: 'draw', arguments: '{}' },
})
const draws = (...indexes) => [
  ...indexes.map((index) => delta({ tool_calls: [call(index)] })),
  delta({}, 'tool_calls'),
  DONE,
]
const chart = () => multimodalResult('A chart', [PNG])

class Listing extends Acme {
  async getModels() {
    return [
      { id: 'big', input: ['text'] },
      { id: 'eye', input: ['text', 'image'] },
    ]
  }
}

async function chat(answers, settings, { Provider = Listing, run = chart } = {}) {
  const { url, requests } = await startScripted(...answers)
  const host = await createHost({ log: () => {} })
  onTestFinished(() => host.close())
  class Painter extends BasePlugin {
    constructor() {
      super()
      this.addCmd('draw', { instruction: 'Draw.', run })
    }
  }
  await host.add(Painter, { manifest: { id: 'painter' } })
  await host.add(Provider, { manifest: { id: 'acme' } })
  await host.settings.set('acme', 'api_base', url)
  await host.settings.update('app', { model: 'acme/big', ...settings })
  await host.chat('Draw', { conversation: 'one' }).result()
  const { messages: stored } = await host.conversations.get('one')
  expect(JSON.stringify(stored)).not.toMatch(/iVBOR|"images"/)
  return { sent: requests.map(({ body }) => body.messages), stored }
}

test.each(WAYS)('through %s, images follow all results of a round', async (_way, Provider) => {
  const settings = { vision_models: 'x/y, acme/b*', max_result_chars: 20 }
  const { sent } = await chat([draws(0, 1), says('Nice')], settings, { Provider })
  expect(sent[1].slice(-3)).toMatchObject([
    { role: 'tool', content: expect.stringMatching(/^A chart\n\[Image \w+\]$/) },
    { role: 'tool' },
    { role: 'user', content: [{ type: 'text' }, SHOWN, SHOWN] },
  ])
})

test("a provider's list can say that a model sees, also with calls as text", async () => {
  const answers = [says('<tool>{"cmd":"draw"}</tool>'), says('Nice')]
  const { sent } = await chat(answers, { model: 'acme/eye', native_tools: false })
  expect(sent[1].at(-1).content).toMatchObject([{ type: 'text' }, SHOWN])
})

test("whether a model sees is asked of that model's own server", async () => {
  class Split extends Acme {
    getModels = async (wanted) => [{ id: 'big', input: wanted?.id ? ['text', 'image'] : ['text'] }]
  }
  const { sent } = await chat([draws(0), says('Nice')], {}, { Provider: Split })
  expect(sent[1].at(-1).content).toMatchObject([{ type: 'text' }, SHOWN])
})

test.each([{}, { image_describe_model: 'gone/eye' }])(
  'a text-only model gets the caption, with %j',
  async (settings) => {
    const { sent } = await chat([draws(0), says('Nice')], settings)
    expect(sent[1].at(-1).content).toMatch(/^A chart\n.*cannot see images/)
  },
)

test('image_describe_model describes an image, and the words are stored', async () => {
  const answers = [draws(0), says('A dot'), says('Nice')]
  const { sent, stored } = await chat(answers, { image_describe_model: 'acme/eye' })
  expect(sent[1]).toMatchObject([{ content: [{ type: 'text' }, SHOWN] }])
  expect(sent[2].at(-1).content).toMatch(/^A chart\n.*A dot/)
  expect(stored[2].content).toContain('A dot')
})

test("images in MCP's form are shown within the limits, and never as text", async () => {
  const image = { type: 'image', mimeType: 'image/jpeg', data: B64 }
  const run = () => ({ pages: [image, { ...image, data: 'AAAA' }, image, image] })
  const { sent } = await chat([draws(0), says('Nice')], { model: 'acme/eye' }, { run })
  expect(sent[1].at(-2).content).toMatch(/Image 2 is left out.*Of 4 images/s)
  expect(sent[1].at(-1).content).toMatchObject([{ type: 'text' }, SHOWN, SHOWN])
})

test('multimodalResult reads bytes, base64 and paths, and refuses the rest', () => {
  const path = join(tempDir(), 'dot.png')
  writeFileSync(path, PNG)
  const image = { type: 'image', mimeType: 'image/png', data: new Uint8Array(PNG) }
  const { content } = multimodalResult('Dots', [PNG, { b64: B64 }, { path }])
  expect(content).toEqual([{ type: 'text', text: 'Dots' }, image, image, image])
  for (const [images, code] of [
    [[PNG, PNG, PNG, PNG], 'E_TOO_LARGE'],
    [[Buffer.concat([PNG], 2 * 1024 ** 2 + 1)], 'E_TOO_LARGE'],
    [[Buffer.from('<svg/>')], 'E_MEDIA_INVALID'],
    [[path], 'E_MEDIA_INVALID'],
    [[{ path: `${path}.gone` }], 'E_FILE_UNREADABLE'],
  ]) {
    expect(() => multimodalResult('', images)).toThrow(expect.objectContaining({ code }))
  }
})
