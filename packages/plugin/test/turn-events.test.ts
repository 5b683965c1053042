import { complete, prepare, runTurn } from '@addons/core/turn'
import { Event } from '@addons/plugin'
import { expect, test, vi } from 'vitest'
import { calling, forever, open, partsOf, plugin, provide, toolTexts } from './turn-support.js'

const namesOf = (list) => list.map(({ name }) => name)

test('events come in the order of the specification, the prompt ones for each request', async () => {
  const heard = []
  const kit = await open((self) => {
    self.addCmd('ping', { run: () => 'pong' })
    self.handle = ({ name, data }) => void heard.push(data.reply ? `${name}*` : name)
  })
  heard.length = 0
  await kit.play('Hi', [calling('ping'), 'Done'])
  expect(heard.join(' ')).toBe(
    [
      'input.begin user.send input.before input.accept mode.before model.before user.name ai.name ctx.begin ctx.before',
      'pre.prompt system.prompt post.prompt cmd.syntax post.prompt.async post.prompt.end bridge.before',
      'cmd.execute tool.output.render',
      'pre.prompt* system.prompt* post.prompt* cmd.syntax post.prompt.async* post.prompt.end* bridge.before',
      'ctx.after ctx.end',
    ].join(' '),
  )
})

test('every mutable field takes effect', async () => {
  const kit = await open((self) => {
    const append = (name, text) => self.on(name, ({ data }) => (data.value += text))
    append(Event.USER_SEND, ' 1')
    append(Event.INPUT_BEFORE, ' 2')
    append(Event.INPUT_ACCEPT, ' 3')
    self.on(Event.CTX_BEFORE, ({ ctx }) => (ctx.input += ' 4'))
    self.on(Event.POST_PROMPT_END, ({ ctx }) => (ctx.input += ' 5'))
    append(Event.USER_NAME, 'Ada')
    append(Event.AI_NAME, 'Bot')
    append(Event.MODE_BEFORE, '2')
    self.on(Event.MODEL_BEFORE, ({ data }) => (data.model = { ...data.model, id: 'a/b' }))
    append(Event.PRE_PROMPT, ' a')
    append(Event.SYSTEM_PROMPT, ' b')
    append(Event.POST_PROMPT, ' c')
    self.on(Event.CMD_SYNTAX, ({ data }) => (data.prompt += ` ${data.mode}`))
    append(Event.POST_PROMPT_ASYNC, ' d')
    append(Event.POST_PROMPT_END, ' e')
    self.on(Event.BRIDGE_BEFORE, ({ data }) => (data.context.messages[1].content += ' sent'))
    self.on(Event.CTX_AFTER, ({ ctx }) => (ctx.output += ` in ${ctx.conversation}`))
  })
  const turn = await kit.play('Hi', ['Hello'], { system: 'S', conversation: 'c1' })
  expect(turn.requests[0]).toMatchObject({
    model: { id: 'a/b' },
    messages: [{ content: 'S a b c chat2 d e' }, { content: 'Hi 1 2 3 4 5 sent', name: 'Ada' }],
  })
  expect(turn.text).toBe('Hello in c1')
  expect(turn.messages).toEqual([
    { role: 'user', content: 'Hi 1 2 3 4 5', name: 'Ada' },
    { role: 'assistant', content: 'Hello in c1', name: 'Bot' },
  ])
})

test.each([
  ['data', (event) => (event.data = 7)],
  [
    'fields',
    ({ data }) =>
      Object.assign(data, {
        value: 7,
        model: {},
        context: { messages: 1 },
        html: 7,
        prompt: [],
        stop: 'no',
      }),
  ],
  [
    'ctx',
    ({ ctx }) =>
      Object.assign(ctx, { input: 7, output: null, results: {}, extra: null, model: [] }),
  ],
  ['entries', ({ data }) => data.cmd?.push(null, { cmd: 7 }, { cmd: 'ping', instruction: 7 })],
])('a listener that leaves wrong %s does not break the turn', async (what, spoil) => {
  const kit = await open(
    (self) => self.addCmd('ping', { instruction: 'Ping', run: () => 'pong' }),
    {
      others: {
        spoiler: plugin((self) => {
          const outside = [
            Event.ENABLE,
            Event.CMD_EXECUTE,
            ...(what === 'data' ? [Event.CMD_SYNTAX] : []),
          ]
          for (const name of Object.values(Event)) if (!outside.includes(name)) self.on(name, spoil)
        }),
      },
    },
  )
  const turn = await kit.play('Hi', [calling('ping'), 'Done'], { system: 'S' })
  expect(turn.requests[1].messages.map(({ content }) => content)).toEqual(['S', 'Hi', '', 'pong'])
  expect(turn.requests[1].tools).toMatchObject([{ name: 'ping', description: 'Ping' }])
  expect(turn.text).toBe('Done')
})

test('the listeners after one that hangs still take effect', async () => {
  const kit = await open((self) => self.on(Event.INPUT_BEFORE, forever), {
    timeouts: { listener: 10 },
    others: {
      next: plugin((self) => self.on(Event.INPUT_BEFORE, ({ data }) => (data.value = 'Bye'))),
    },
  })
  kit.script(['Done'])
  expect((await runTurn(kit.kernel, 'Hi').result()).messages[0].content).toBe('Bye')
  await expect(kit.emit('flush')).rejects.toMatchObject({ code: 'E_TIMEOUT' })
})

test.each([Event.INPUT_BEGIN, Event.INPUT_BEFORE])(
  'data.stop of %s ends the turn unstored',
  async (name) => {
    const kit = await open((self) => self.on(name, ({ data }) => (data.stop = true)))
    const [history, onMessages] = [vi.fn(), vi.fn()]
    const turn = await kit.play('Hi', [], { history, onMessages })
    expect(turn).toMatchObject({ reason: 'refused', messages: [], requests: [] })
    expect([history.mock.calls, onMessages.mock.calls]).toEqual([[], []])
  },
)

test('syntax listeners remove, switch off and reword commands, and the rest are refused', async () => {
  const run = vi.fn()
  const kit = await open((self) => {
    for (const name of ['kept', 'removed', 'off', 'unsent'])
      self.addCmd(name, { instruction: 'Old', run })
    self.on(Event.CMD_SYNTAX, ({ data }) => {
      data.cmd = data.cmd.filter(({ cmd }) => cmd !== 'removed')
      data.cmd[0].instruction = 'New'
      data.cmd[1].enabled = false
    })
    self.on(Event.BRIDGE_BEFORE, ({ data }) => data.context.tools.pop())
  })
  const turn = await kit.play('Hi', [calling('removed', 'off', 'unsent', 'no such.one'), 'Done'])
  expect(turn.requests[0].tools).toMatchObject([{ name: 'kept', description: 'New' }])
  expect(run).not.toHaveBeenCalled()
  for (const text of toolTexts(turn))
    expect(text).toMatch(/E_COMMAND_UNKNOWN.*The commands are: kept\.$/s)
  expect(turn.messages[1].toolCalls[3].name).toBe('no_such_one')
  expect(kit.commands()[0].description).toBe('Old')
})

test('a manual command is offered only when its own add-on appends it', async () => {
  const manual = (appends) => (self) => {
    self.addCmd('search')
    self.on(Event.CMD_SYNTAX, ({ data }) => appends && data.cmd.push(self.getCmd('search')))
  }
  const kit = await open(manual(false), { others: { other: plugin(manual(true)) } })
  expect((await kit.prepare()).commands).toMatchObject([{ name: 'other_search', addon: 'other' }])
})

test('with the Tools switch off only inline commands are offered, and `only` narrows further', async () => {
  const kit = await open((self) => {
    self.addCmd('normal', { run: () => 'ran' })
    self.addCmd('always', { inline: true, run: (_args, call) => call.inline })
    self.on(Event.CMD_SYNTAX_INLINE, ({ data }) => data.cmd.push(self.getCmd('normal')))
  })
  const offered = async (options) => namesOf((await prepare(kit.kernel, options)).commands)
  expect(await offered({})).toEqual(['normal', 'always'])
  expect(await offered({ only: ['main/normal'] })).toEqual(['normal'])
  expect(await offered({ only: [] })).toEqual([])
  await kit.setApp({ tools: false })
  expect(await offered({})).toEqual(['always'])
  const { calls } = await kit.play('Hi', [calling('always', 'normal'), 'Done'])
  expect(calls).toMatchObject([{ result: true }, { error: { code: 'E_COMMAND_UNKNOWN' } }])
})

test('parts show calls, progress and rendered results, but nothing of hidden commands', async () => {
  const run = (_args, call) => {
    call.progress(1, 2)
    return 'out'
  }
  const kit = await open((self) => {
    self.addCmd('shown', { run })
    self.addCmd('unseen', { hidden: true, run })
    self.on(Event.TOOL_OUTPUT_RENDER, ({ data }) => (data.html = `<b>${data.content}</b>`))
  })
  kit.script([{ text: 'Wait', ...calling('unseen', 'shown') }, 'Done'])
  const turn = runTurn(kit.kernel, 'Hi')
  expect(await partsOf(turn)).toMatchObject([
    { type: 'text', text: 'Wait' },
    { type: 'tool-call', name: 'shown', args: {} },
    { type: 'progress', name: 'shown', done: 1, total: 2 },
    { type: 'tool-result', name: 'shown', result: 'out', html: '<b>out</b>' },
    { type: 'text', text: 'Done' },
    { type: 'finish', reason: 'stop', text: 'Done' },
  ])
  const result = await turn.result()
  expect(namesOf(result.calls)).toEqual(['shown'])
  expect(result.ctx.extra.tool_output).toEqual([{ cmd: 'shown', result: 'out' }])
  expect(toolTexts(result)).toEqual(['out', 'out'])
})

test('complete is one request with no events or commands', async () => {
  const heard = vi.fn()
  const kit = await open((self) => {
    self.addCmd('ping', { run: heard })
    self.on(Event.POST_PROMPT_END, heard)
    provide(self, async function* (request) {
      yield { type: 'text', text: JSON.stringify(request) }
    })
  })
  expect(JSON.parse(await complete(kit.kernel, 'Hi', { system: 'S', model: 'own/a/b' }))).toEqual({
    model: { provider: 'own', id: 'a/b' },
    messages: [
      { role: 'system', content: 'S' },
      { role: 'user', content: 'Hi' },
    ],
    tools: [],
  })
  expect(heard).not.toHaveBeenCalled()
})

test.each([
  ['', 'E_MODEL_MISSING', 'Set the option "model" of the app'],
  ['big', 'E_MODEL_MISSING', '<provider>/<model>'],
  ['onw/big', 'E_PROVIDER_UNKNOWN', 'Did you mean "own"?'],
])('the model %j gives an error with the fix', async (model, code, fix) => {
  const kit = await open((self) => provide(self, forever), { app: { model } })
  const onMessages = vi.fn()
  await expect(partsOf(runTurn(kit.kernel, 'Hi', { onMessages }))).rejects.toMatchObject({
    code,
    hint: expect.stringContaining(fix),
  })
  expect(onMessages.mock.calls).toEqual([[[{ role: 'user', content: 'Hi' }]]])
})
