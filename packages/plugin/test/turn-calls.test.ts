import { setTimeout } from 'node:timers/promises'
import { runToolCall, runTurn } from '@addons/core/turn'
import { Event } from '@addons/plugin'
import { expect, onTestFinished, test, vi } from 'vitest'
import { calling, forever, open, partsOf, provide, toolTexts } from './turn-support.js'

const text = [{ name: 'text', type: 'str', required: true }]
const echo = (self) =>
  self.addCmd('echo', { params: [...text, { name: 'tags', type: 'list' }], run: (args) => args })

test('F04: a secret in a thrown error does not reach the model', async () => {
  const token = 'line-one-secret\nline-two-secret'
  const kit = await open(
    (self) => {
      const option = self.addOption('token', 'text', { secret: true })
      self.addCmd('leak', { run: () => Promise.reject(new Error(JSON.stringify([option.value]))) })
    },
    { options: { token } },
  )
  const turn = await kit.play('Go', [calling('leak'), 'Done'])
  expect(toolTexts(turn)[0]).toContain('********')
  expect(JSON.stringify(turn)).not.toContain('-secret')
})

test.each([
  ['an array as text', { text: 'x', tags: '["a"]' }, { text: 'x', tags: ['a'] }],
  [
    'everything encoded twice',
    JSON.stringify('{"text":"x","tags":["a"]}'),
    { text: 'x', tags: ['a'] },
  ],
  ['a string that looks like JSON', { text: '["a"]' }, { text: '["a"]' }],
])('F06: arguments with %s are read as meant', async (_title, given, expected) => {
  const { calls } = await (await open(echo)).play('Go', [calling(['echo', given]), 'Done'])
  expect(calls).toMatchObject([{ args: expected, result: expected }])
})

test.each(['{"text":', '[1]', '{"tags":"[1"}', `{"text":${'['.repeat(9999)}${']'.repeat(9999)}}`])(
  'bad arguments go back as an error, in a conversation that stays valid (%#)',
  async (given) => {
    const turn = await (await open(echo)).play('Go', [
      calling(['echo', given], ['other', given]),
      'Done',
    ])
    const [, said, ...results] = turn.requests[1].messages
    expect(results).toMatchObject([{ isError: true }, { isError: true }])
    for (const call of said.toolCalls) expect(JSON.parse(call.arguments)).toBeTypeOf('object')
  },
)

test('F08: of three calls one finishes, one throws and one is cancelled; each has one result', async () => {
  const stopped = vi.fn()
  const kit = await open((self) => {
    self.addCmd('stuck', { run: forever })
    self.addCmd('fine', { run: () => 'ok' })
    self.addCmd('broken', { run: () => Promise.reject(new Error('no disk')) })
    self.on(Event.FORCE_STOP, stopped)
  })
  const controller = new AbortController()
  const onMessages = vi.fn()
  kit.script([calling('stuck', 'fine', 'broken')])
  let ended = 0
  let last: unknown
  for await (last of runTurn(kit.kernel, 'Go', { signal: controller.signal, onMessages })) {
    if (last.type === 'tool-result' && ++ended === 2) controller.abort()
  }
  expect(last).toMatchObject({ type: 'finish', reason: 'cancelled' })
  expect(stopped).toHaveBeenCalledOnce()
  expect(onMessages).toHaveBeenCalledOnce()

  const next = await kit.play('And now?', ['Done'], {
    history: async () => onMessages.mock.calls[0][0],
  })
  const [, said, ...rest] = next.requests[0].messages
  const [stuck, fine, broken] = said.toolCalls.map(({ id }) => id)
  expect(rest).toMatchObject([
    { callId: stuck, isError: true, content: expect.stringContaining('cancelled') },
    { callId: fine, content: 'ok' },
    { callId: broken, isError: true, content: expect.stringContaining('no disk') },
    { role: 'user' },
  ])
})

test('F08: leaving the loop at a call keeps it from running, and still gives it a result', async () => {
  const [run, onMessages] = [vi.fn(), vi.fn()]
  const kit = await open((self) => self.addCmd('send', { run }))
  kit.script([calling('send')])
  for await (const _part of runTurn(kit.kernel, 'Go', { onMessages })) {
    await setTimeout(5)
    break
  }
  expect(run).not.toHaveBeenCalled()
  expect(onMessages.mock.calls).toMatchObject([
    [[{ role: 'user' }, { role: 'assistant' }, { isError: true }]],
  ])
})

test('F08: when the model fails, what happened until then is stored', async () => {
  const kit = await open((self) => {
    self.addCmd('ping', { run: () => 'pong' })
    provide(self, async function* ({ messages }) {
      if (messages.length === 1)
        return yield { type: 'tool-call', call: { id: '', name: 'ping', arguments: '' } }
      yield { type: 'text', text: 'Half' }
      throw new Error('gone')
    })
  })
  const onMessages = vi.fn()
  await expect(partsOf(runTurn(kit.kernel, 'Go', { model: 'own/m', onMessages }))).rejects.toThrow(
    'gone',
  )
  expect(onMessages).toHaveBeenCalledOnce()
  expect(onMessages.mock.calls[0][0].map(({ content }) => content)).toEqual([
    'Go',
    '',
    'pong',
    'Half',
  ])
})

test('a failure to store is thrown, even to a reader that has left', async () => {
  const kit = await open(() => {})
  kit.script(['Hello'])
  const turn = runTurn(kit.kernel, 'Go', {
    onMessages: () => Promise.reject(new Error('disk full')),
  })
  const leave = async () => {
    for await (const _part of turn) break
  }
  await expect(leave()).rejects.toThrow('disk full')
})

test('F09: every kind of return value gives a well-formed result', async () => {
  const circular = {}
  circular.self = circular
  const values = ['text', { a: 1 }, null, undefined, 0, { file: new Uint8Array(3) }, circular]
  const kit = await open((self) => {
    for (const [index, value] of values.entries()) self.addCmd(`c${index}`, { run: () => value })
  })
  const turn = await kit.play('Go', [calling(...values.map((_, index) => `c${index}`)), 'Done'])
  expect(toolTexts(turn)).toEqual([
    ...['text', '{"a":1}', 'null', 'The command finished, and returned nothing.', '0'],
    ...['{"file":"[3 bytes]"}', expect.stringMatching(/^Error .*circular/)],
  ])
})

test('F35: a long result is cut between characters, and the model is told', async () => {
  const long = 'abcd😀😀😀'
  const kit = await open((self) => self.addCmd('long', { run: () => long }), {
    app: { max_result_chars: 7 },
  })
  const turn = await kit.play('Go', [calling('long'), 'Done'])
  expect(toolTexts(turn)).toEqual(['abcd😀\n[Cut: these are the first 6 of 10 characters.]'])
  expect(turn.calls[0].result).toBe(long)
})

test('parallel calls to one manual command each get their own ctx and reply', async () => {
  const warn = vi.fn()
  process.on('warning', warn)
  onTestFinished(() => void process.off('warning', warn))
  const words = Array.from({ length: 30 }, (_, index) => `w${index}`)
  const kit = await open((self) => {
    const waiting = []
    self.addCmd('say', { params: text })
    self.on(Event.CMD_EXECUTE, ({ data, ctx }) => {
      waiting.unshift(() =>
        self.reply({ result: `${ctx.input} ${data.commands[0].params.text}` }, ctx),
      )
      if (waiting.length === words.length) for (const answer of waiting) answer()
    })
  })
  const turn = await kit.play('Go', [
    calling(...words.map((word) => ['say', { text: word }])),
    'Done',
  ])
  expect(toolTexts(turn)).toEqual(words.map((word) => `Go ${word}`))
  await setTimeout(1)
  expect(warn).not.toHaveBeenCalled()
})

test('the model reads context in place of a result, and only the keys that are meant for it', async () => {
  const replies = {
    page: { result: 'ok', context: 'The page' },
    more: { result: 'ok', context: 'More' },
    shell: { result: { stdout: 'out', context: 'inner' }, context: 'outer' },
    keys: { result: 1, return_code: 0, agent_note: 'n', agent_runtime_attachments: ['f'], mine: 2 },
  }
  const kit = await open((self) => {
    for (const name of Object.keys(replies)) self.addCmd(name)
    self.on(Event.CMD_EXECUTE, ({ data, ctx }) => self.reply(replies[data.commands[0].cmd], ctx))
  })
  const steps = [calling(...Object.keys(replies)), 'Done']
  const turn = await kit.play('Go', steps)
  expect(toolTexts(turn)).toEqual([
    ...['The page', 'More', '{"stdout":"out"}'],
    '{"result":1,"return_code":0,"agent_note":"n"}',
  ])
  expect(turn.ctx).toMatchObject({
    reply: true,
    extraCtx: 'The page\n\nMore',
    results: Object.values(replies),
  })
  expect(turn.ctx.extra.tool_output[0]).toEqual({ cmd: 'page', result: 'ok' })
  expect(turn.ctx.extra.tool_output[3]).toEqual({
    cmd: 'keys',
    result: 1,
    return_code: 0,
    agent_note: 'n',
    mine: 2,
  })
  await kit.setApp({ reply_context: false })
  expect(toolTexts(await kit.play('Go', steps))[0]).toBe('ok')
})

const wipe = (run) => (self) =>
  self.addCmd('wipe', { effect: 'destructive', params: text, timeout: 0.02, run })
const wiping = (...texts) => [calling(...texts.map((text) => ['wipe', { text }])), 'Done']

test('approvals are asked one at a time, and the wait does not count against the time-out', async () => {
  const kit = await open(wipe(async ({ text }) => `wiped ${text}`))
  const log = []
  const approve = async ({ name, addon, args, effect, ctx }) => {
    log.push(`${addon}/${name} ${effect} ${args.text} ${ctx.input}`)
    await setTimeout(args.text === 'c' ? 0 : 90)
    log.push('answered')
    if (args.text === 'a') throw new Error('no terminal')
    return args.text === 'b'
  }
  const { calls } = await kit.play('Go', wiping('a', 'b', 'c'), { approve })
  expect(log).toEqual(
    [...'abc'].flatMap((text) => [`main/wipe destructive ${text} Go`, 'answered']),
  )
  expect(calls).toMatchObject([
    { error: { message: expect.stringContaining('no terminal') } },
    { result: 'wiped b' },
    { error: { code: 'E_NOT_APPROVED' } },
  ])
})

test('a destructive call does not run with no approve, or when cancelled while it waits', async () => {
  const run = vi.fn()
  const kit = await open(wipe(run))
  expect((await kit.play('Go', wiping('a'))).calls[0].error.code).toBe('E_NOT_APPROVED')
  const controller = new AbortController()
  const approve = vi.fn(() =>
    setTimeout(1)
      .then(() => controller.abort())
      .then(forever),
  )
  const turn = await kit.play('Go', wiping('a', 'b'), { approve, signal: controller.signal })
  expect(turn.calls.map(({ error }) => error.code)).toEqual(['E_CANCELLED', 'E_CANCELLED'])
  expect(approve).toHaveBeenCalledOnce()
  expect(run).not.toHaveBeenCalled()
})

test('a turn ends at its step limit, with a result for every call', async () => {
  const kit = await open((self) => self.addCmd('again', { run: () => 'more' }))
  const turn = await kit.play('Go', Array(5).fill(calling('again')), { maxSteps: 2 })
  expect([turn.reason, turn.requests.length, toolTexts(turn)]).toEqual([
    'max-steps',
    2,
    ['more', 'more'],
  ])
})

test('result() can be awaited inside the loop, and the parts still all come', async () => {
  const kit = await open(echo)
  kit.script([calling(['echo', { text: 'x' }]), 'Done'])
  const turn = runTurn(kit.kernel, 'Go')
  const types = []
  for await (const { type } of turn) types.push(`${type} ${(await turn.result()).reason}`)
  expect(types).toEqual(['tool-call stop', 'tool-result stop', 'text stop', 'finish stop'])
})

test('runToolCall runs one call outside a turn, and never throws', async () => {
  const { kernel } = await open((self) => [echo(self), wipe(() => 'gone')(self)])
  const call = (name, given, options) => runToolCall(kernel, { name, arguments: given }, options)
  expect(await call('echo', { text: 'x' })).toMatchObject({ text: '{"text":"x"}', isError: false })
  expect(await call('wipe', '{"text":"x"}', { approve: () => true })).toMatchObject({
    text: 'gone',
  })
  const failures = await Promise.all([
    call('wipe', '{"text":"x"}'),
    call('main/wipe', '{"text":"x"}'),
    call('echo', '{"text":"x"}', { offered: [] }),
    call('echo', '{'),
    call('echo', { text: 'x' }, { signal: AbortSignal.abort() }),
  ])
  expect(failures.map(({ isError, error }) => isError && error.code)).toEqual([
    ...['E_NOT_APPROVED', 'E_COMMAND_UNKNOWN', 'E_COMMAND_UNKNOWN'],
    ...['E_ARGUMENTS_INVALID', 'E_CANCELLED'],
  ])
})
