import { runTurn } from '@addons/core/turn'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { open, partsOf, provide } from './turn-support.js'

const echo = (self) =>
  self.addCmd('echo', {
    instruction: 'Repeat.',
    params: [{ name: 'text', type: 'str' }],
    run: ({ text }) => text,
  })
const asText = { nativeTools: false }

test('commands are described in the prompt, and calls and results travel as text', async () => {
  const written = [
    '<tool>\n{"cmd": "echo",\n"params": {"text": "a"}}\n</tool>',
    '<tool>{"echo":{"text":"b"}}</tool>',
    '<tool>{"echo":{"params":{"text":"c"}}}</tool>',
  ]
  const turn = await (await open(echo)).play('Go', [`Sure.${written.join('')}`, 'Done'], asText)
  const [system, , said, results] = turn.requests[1].messages
  expect(turn.requests[1].tools).toEqual([])
  expect(system.content).toContain('{"echo":{"help":"Repeat."')
  expect(said).toEqual({
    role: 'assistant',
    content: `Sure.${[...'abc'].map((text) => `<tool>{"cmd":"echo","params":{"text":"${text}"}}</tool>`).join('')}`,
  })
  expect(results.role).toBe('user')
  expect(JSON.parse(results.content)).toEqual([...'abc'].map((result) => ({ cmd: 'echo', result })))
  expect(turn.messages.map(({ role }) => role).join()).toBe(
    'user,assistant,tool,tool,tool,assistant',
  )
})

test.each([
  '<tool>{"cmd":"echo",}</tool>',
  '<tool>[]</tool>',
  '<tool>{}</tool>',
  '<tool>{"cmd":"echo"',
])('the model is told that %s is malformed', async (written) => {
  const turn = await (await open(echo)).play('Go', [written, 'Done'], asText)
  expect(turn.messages[1].content).toBe('')
  expect(turn.requests[1].messages.at(-1).content).toContain('call cannot be read')
})

test('a quote that is never closed spoils only its own call', async () => {
  const written = '<tool>{"cmd":"echo}</tool>Next.<tool>{"echo":{"text":"b"}}</tool>'
  const turn = await (await open(echo)).play('Go', [written, 'Done'], asText)
  expect(turn.messages[1].content).toBe('Next.')
  expect(JSON.parse(turn.requests[1].messages.at(-1).content)).toEqual([
    { cmd: 'malformed_call', error: expect.stringContaining('call cannot be read') },
    { cmd: 'echo', result: 'b' },
  ])
})

test.each(['a < b <to', 'The <tool> tag is one way.'])('the prose %j is no call', async (prose) => {
  expect(await (await open(echo)).play('Go', [prose], asText)).toMatchObject({
    text: prose,
    calls: [],
  })
})

test('however a stream is split, calls stay out of its text and characters stay whole', async () => {
  let chunks = []
  const kit = await open((self) => {
    echo(self)
    provide(self, async function* () {
      for (const text of chunks) yield { type: 'text', text }
    })
  })
  const prose = fc.string({
    unit: fc.constantFrom('<', 'to', '</', '>', '😀', ' ', '{'),
    maxLength: 6,
  })
  const argument = fc.string({
    unit: fc.constantFrom('</tool>', '<tool>', '"', '\\', '</', '😀', '}'),
    maxLength: 6,
  })
  const sizes = fc.infiniteStream(fc.integer({ min: 1, max: 9 }))
  const property = fc.asyncProperty(
    fc.array(fc.tuple(prose, argument)),
    prose,
    sizes,
    async (pairs, tail, size) => {
      const call = (text) => `<tool>${JSON.stringify({ cmd: 'echo', params: { text } })}</tool>`
      const whole = pairs.map(([before, text]) => before + call(text)).join('') + tail
      chunks = []
      for (let at = 0; at < whole.length; at += chunks.at(-1).length) {
        chunks.push(whole.slice(at, at + size.next().value))
      }
      const turn = runTurn(kit.kernel, 'Go', { ...asText, model: 'own/m', maxSteps: 1 })
      const texts = (await partsOf(turn))
        .filter(({ type }) => type === 'text')
        .map(({ text }) => text)
      expect(texts.join('')).toBe(pairs.map(([before]) => before).join('') + tail)
      expect(texts.every((text) => text.isWellFormed())).toBe(true)
      expect((await turn.result()).calls.map(({ args }) => args.text)).toEqual(
        pairs.map(([, text]) => text),
      )
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 100 })
})
