import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { root } from '../../../test/support/files.js'
import {
  DONE,
  delta,
  llamaServer,
  says,
  startAimock,
  startLlama,
  startScripted,
} from '../../../test/support/model-server.js'
import { cli, plugin } from './support/cli.js'

const chat = (...args: string[]) => ['chat', '--model', 'openai/test', ...args]
const calls = (name: string) => [
  delta({ tool_calls: [{ index: 0, id: 'call_1', function: { name, arguments: '{}' } }] }),
  delta({}, 'tool_calls'),
  DONE,
]

describe('addons chat', () => {
  test('completes a turn with tool calls against aimock', async () => {
    const { mock, url } = await startAimock()
    const args = { text: 'Use metric units', pinned: true }
    mock.on({ toolCallId: 'call_a' }, { content: 'I will remember that.' })
    mock.on(
      { userMessage: 'Remember' },
      { toolCalls: [{ id: 'call_a', name: 'add_note', arguments: JSON.stringify(args) }] },
    )
    const { run, json, given } = cli(url)
    await given(join(root, 'examples/notes'))

    expect(await json(chat('Remember my units'))).toEqual({
      text: 'I will remember that.',
      calls: [{ id: 'call_a', name: 'add_note', args, result: expect.objectContaining(args) }],
    })
    const { stdout, stderr } = await run(chat('--system', 'Be kind.'), { input: 'Remember it\n' })
    expect(stdout).toBe('I will remember that.\n')
    expect(stderr).toMatch(/^→ add_note .*\n← add_note .*metric/)
    expect(JSON.stringify(mock.getLastRequest()?.body)).toMatch(
      /Be kind\..*pinned notes:\\n- Use metric/,
    )
  })

  test.skipIf(!llamaServer)('streams a turn from the real llama-server', async () => {
    const { url } = await startLlama({ tokens: 16 })
    const { status, stdout, stderr } = await cli(url).run(chat('Hello'))
    expect(status).toBe(0)
    expect(stdout.trim()).not.toBe('')
    expect(stderr).toContain('length limit')
  })

  test("refuses a model's destructive call unless there is consent", async () => {
    const turn = [calls('wipe'), says('Done.')]
    const { url } = await startScripted(...turn, ...turn, ...turn)
    const { json, given } = cli(url)
    await given(plugin(`this.addCmd('wipe', { effect: 'destructive', run: () => 'wiped' })`))
    expect((await json(chat('Wipe'))).calls).toMatchObject([{ error: { code: 'E_NOT_APPROVED' } }])
    expect(await json(['approvals', 'add', 'wipe'])).toEqual(['sample/wipe'])
    expect((await json(chat('Wipe'))).calls).toMatchObject([{ result: 'wiped' }])
    expect(await json(['approvals', 'remove', 'wipe'])).toEqual([])
    expect((await json(chat('Wipe', '--yes'))).calls).toMatchObject([{ result: 'wiped' }])
  })

  test('continues a stored conversation, and shows the answer as add-ons left it', async () => {
    const { url, requests } = await startScripted(says('One\x1b[2J'), says('Two'))
    const { run, json, given } = cli(url)
    await given(
      plugin(`this.addCmd('idle', { run() {} })
        this.on(Event.CTX_AFTER, ({ ctx }) => { ctx.output += '!' })`),
    )
    expect((await run(chat('First', '--conversation', 'c'))).stdout).toBe('One\\u001b[2J!\n')
    await json(chat('Second', '--conversation', 'c', '--no-tools'))
    expect(requests.map(({ body }) => body.tools?.length)).toEqual([1, undefined])
    expect(requests[1].body.messages.map(({ content }) => content)).toEqual([
      'First',
      'One\x1b[2J!',
      'Second',
    ])
  })

  test('says when a turn is refused or reaches the step limit', async () => {
    const { url } = await startScripted(calls('idle'))
    const { run, json, given } = cli(url)
    await given(
      plugin(`this.addCmd('idle', { run: () => 1 })
        this.on(Event.INPUT_BEFORE, (event) => { event.data.stop = event.data.value === 'Rude' })`),
    )
    await json(['config', 'set', 'app', 'max_steps', '1'])
    const [refused, limited] = await Promise.all([run(chat('Rude')), run(chat('Go', '--json'))])
    expect([refused.status, limited.status]).toEqual([1, 1])
    expect(refused.stderr).toContain('E_INPUT_REFUSED')
    expect(limited.json).toMatchObject({ error: { code: 'E_STEP_LIMIT' }, calls: [{ result: 1 }] })
  })

  test.skipIf(process.platform === 'win32')('prints text as it comes, until Ctrl-C', async () => {
    const { url } = await startScripted((response) =>
      response
        .writeHead(200, { 'content-type': 'text/event-stream' })
        .write(`data: ${JSON.stringify(delta({ content: 'So far' }))}\n\n`),
    )
    const { child, ended, until } = cli(url).start(chat('Go on'))
    await until('stdout', 'So far')
    child.kill('SIGINT')
    expect(await ended).toMatchObject({
      status: 1,
      stdout: 'So far\n',
      stderr: expect.stringContaining('The turn was cancelled'),
    })
  })
})
