import { once } from 'node:events'
import { copyFileSync, existsSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { BaseAudioInput, BaseAudioOutput } from '@addons/audio'
import { media } from '@addons/features/media'
import { addToIndex } from '@addons/features/retrieval'
import { BasePlugin, Event } from '@addons/plugin'
import { standard } from '@addons/standard'
import { describe, expect, onTestFinished, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { DONE, delta, startAimock, startScripted } from '../../../test/support/model-server.js'
import { hasBrowser, openConsole, openPage, violations } from './support/browser.js'

const SECRET = 'tide-key-4f9a2c'

// Only the provider that the test serves, so that nothing is asked of any other address.
const builtins = standard.filter(
  ({ manifest }) => manifest.id === 'openai' || ['loader', 'agent'].includes(manifest.type),
)

class Harbour extends BasePlugin {
  key = this.addOption('key', 'text', { secret: true })

  constructor(erased) {
    super()
    this.addCmd('tide', {
      effect: 'read',
      params: [{ name: 'port' }],
      run: ({ port }) => `High at 14:05 in ${port}, by ${this.key.value}`,
    })
    this.addCmd('erase', {
      effect: 'destructive',
      params: [{ name: 'log' }],
      run: ({ log }) => erased.push(log),
    })
    this.addCmd('whisper', { hidden: true, run: () => 'psst' })
    this.on(Event.TOOL_OUTPUT_RENDER, ({ data }) => {
      if (data.tool === 'tide') data.html = '<b>Tide table</b>'
    })
  }
}

async function openChat(server?) {
  const model = server ?? (await startAimock())
  const env = { OPENAI_BASE_URL: model.url, OPENAI_API_KEY: 'key-for-tests' }
  const opened = await openConsole({ builtins, env, features: [media()] })
  const erased = []
  await opened.host.add(() => new Harbour(erased), { manifest: { id: 'harbour' } })
  await opened.host.settings.set('harbour', 'key', SECRET)
  await opened.host.settings.set('app', 'model', 'openai/gpt-4o-mini')
  /** Has the model make these calls for a message, and then answer. */
  const script = (userMessage, calls, content) => {
    const toolCalls = calls.map(([name, args]) => ({ name, arguments: JSON.stringify(args) }))
    const afterCalls = ({ messages }) => messages.at(-1).role === 'tool'
    model.mock.on({ userMessage, predicate: afterCalls }, { content })
    model.mock.on({ userMessage }, calls.length > 0 ? { toolCalls } : { content })
  }
  const post = (message, fields = {}) => {
    const body = new FormData()
    const all = { conversation: 'one', message: new Blob([message]), ...fields }
    for (const [name, value] of Object.entries(all)) body.set(name, value)
    return opened.api('chat/turns', { method: 'POST', body })
  }
  const turn = async (message, fields?) => {
    const stream = await (await post(message, fields)).text()
    return [...stream.matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data))
  }
  const get = async (path) => (await opened.api(`chat/${path}`)).json()
  return { ...opened, mock: model.mock, erased, script, post, turn, get }
}

async function say(page, message) {
  await page.getByRole('button', { name: 'Send' }).waitFor()
  await page.getByRole('textbox', { name: 'Message' }).fill(message)
  await page.keyboard.press('Enter')
}

const button = (page, name) => page.getByRole('button', { name, exact: true })

describe('the chat API', () => {
  test('an attachment is read, and named as a source', async () => {
    const { script, turn, get, mock } = await openChat()
    script('Summarise', [], 'Boats.')
    const items = await turn('Summarise\nit', {
      'files[]': new File(['Moor at pier 9'], 'Łódź.txt'),
    })
    expect(items[0]).toEqual({ type: 'sources', sources: ['Łódź.txt'] })
    const sent = mock.getLastRequest().body.messages.at(-1).content
    expect(sent).toContain('Moor at pier 9')
    expect(sent).toContain('<material source="Łódź.txt">')
    expect(await get('conversations')).toMatchObject([{ title: 'Summarise it' }])
    expect((await get('conversation?id=one')).turns).toMatchObject([
      { message: 'Summarise\nit', sources: ['Łódź.txt'] },
    ])
    const [failure] = await turn('Summarise', { 'files[]': new File([' '], 'blank.txt') })
    expect(failure.message).toBe('blank.txt has no text to attach')
  })

  test('an index and an agent answer, and the saved message is what the user wrote', async () => {
    const { host, script, turn, get } = await openChat()
    await addToIndex(host, 'port', [tempDir({ 'fees.txt': 'Mooring costs ten crowns.' })])
    script('', [], 'Ten.')
    const items = await turn('mooring', { index: 'port', agent: 'tool-loop' })
    expect(items.at(-1)).toEqual({ type: 'finish', reason: 'stop', text: 'Ten.' })
    await turn('zebra', { index: 'port' })
    expect((await get('conversation?id=one')).turns).toMatchObject([
      { message: 'mooring', sources: [expect.stringMatching(/fees\.txt$/)] },
      { message: 'zebra', sources: [] },
    ])
  })

  test('UI_ATTACHMENTS switches attachments off', async () => {
    const { host, turn, get } = await openChat()
    class NoFiles extends BasePlugin {
      constructor() {
        super()
        this.on(Event.UI_ATTACHMENTS, ({ data }) => {
          data.value = false
        })
      }
    }
    expect((await get('setup')).attachments).toBe(true)
    await host.add(NoFiles, { manifest: { id: 'no-files' } })
    expect((await get('setup')).attachments).toBe(false)
    expect(await turn('Hi', { 'files[]': new File(['a'], 'a.txt') })).toMatchObject([
      { code: 'E_INPUT_REFUSED' },
    ])
  })

  test('events come in order with secrets masked, and only when asked for', async () => {
    const { host, script, turn, get } = await openChat()
    script('tide', [['tide', { port: 'Hel' }]], `It is signed ${SECRET} as always.`)
    const listeners = host.contributions('event').length
    const items = await turn('tide', { inspect: 'true' })
    const names = items.flatMap(({ event }) => event?.name ?? [])
    expect([names[0], names.at(-1)]).toEqual(['INPUT_BEGIN', 'CTX_END'])
    expect(names).toContain('TOOL_OUTPUT_RENDER')
    const streamed = items.flatMap(({ type, text }) => (type === 'text' ? text : [])).join('')
    expect(streamed).toBe('It is signed ******** as always.')
    expect(JSON.stringify([items, await get('conversation?id=one')])).not.toContain(SECRET)
    expect(host.contributions('event')).toHaveLength(listeners)
    expect((await turn('tide')).filter(({ event }) => event)).toEqual([])
  })

  test('a hidden command stays hidden after its add-on is disabled', async () => {
    const { host, script, turn, get } = await openChat()
    script(
      'both',
      [
        ['whisper', {}],
        ['tide', { port: 'Hel' }],
      ],
      'Done.',
    )
    await turn('both')
    await host.chat('both', { conversation: 'elsewhere' }).result()
    const blocks = [{ name: 'tide' }, { text: 'Done.' }]
    expect((await get('conversation?id=elsewhere')).turns).toMatchObject([{ blocks }])
    await host.disable('harbour')
    expect((await get('conversation?id=one')).turns).toMatchObject([{ blocks }])
  })

  test('a saved run_command is shown as the command that it reached', async () => {
    const { host, script, turn, get } = await openChat()
    await host.settings.set('app', 'max_commands', 0)
    const calls = [
      ['run_command', { name: 'whisper' }],
      ['run_command', { name: 'tide', arguments: { port: 'Hel' } }],
    ]
    script('both', calls, 'Done.')
    await turn('both')
    await host.disable('harbour')
    const blocks = [{ name: 'tide' }, { text: 'Done.' }]
    expect((await get('conversation?id=one')).turns).toMatchObject([{ blocks }])
  })

  test('speech goes through the providers, and a recording is not kept', async () => {
    const { host, api } = await openChat()
    const wav = `RIFF\0\0\0\0WAVEfmt ${'\0'.repeat(40)}`
    const folder = tempDir({ 'said.wav': wav })
    let heard: string
    class Voice extends BaseAudioOutput {
      speech = () => `${folder}/said.wav`
    }
    class Ear extends BaseAudioInput {
      transcribe(path) {
        heard = path
        return readFileSync(path, 'utf8')
      }
    }
    await host.add(Voice, { manifest: { id: 'voice' } })
    await host.add(Ear, { manifest: { id: 'ear' } })
    expect(await (await api('chat/speak', { json: { text: 'Hi' } })).text()).toBe(wav)
    const answer = await api('chat/transcribe', { method: 'POST', body: 'Ahoy' })
    expect(await answer.json()).toEqual({ text: 'Ahoy' })
    expect(existsSync(heard)).toBe(false)
  })

  test('a deleted conversation is gone', async () => {
    const { api, script, turn, get } = await openChat()
    script('Hi', [], 'Hello')
    await turn('Hi')
    await api('chat/conversation', { method: 'DELETE', json: { id: 'one' } })
    expect(await get('conversation?id=one')).toMatchObject({ error: { code: 'E_NOT_FOUND' } })
  })

  test('an empty message is refused', async () => {
    const { post } = await openChat()
    expect(await (await post(' \n')).json()).toMatchObject({ error: { code: 'E_USAGE' } })
  })
})

describe.skipIf(!hasBrowser)('the chat page', () => {
  test('says when earlier messages are summarised', async () => {
    const { server, host, mock } = await openChat()
    mock.on({ predicate: () => true }, { content: 'Noted.' })
    await host.settings.set('app', 'context_window', 1000)
    const page = await openPage(server, '/chat')
    for (const turn of [0, 1]) {
      await say(page, 'word '.repeat(350))
      await page.getByText('Noted.').nth(turn).waitFor()
    }
    expect(await page.getByText('gets a summary of the earlier messages').count()).toBe(1)
  })

  test('shows a call with its arguments, result and rendering, and the events', async () => {
    const { server, script } = await openChat()
    script('high tide', [['tide', { port: 'Hel' }]], 'It is at **14:05**.')
    const page = await openPage(server, '/chat')
    await button(page, 'Event inspector').click()
    const field = page.getByRole('textbox', { name: 'Message' })
    await field.fill('When is')
    await field.dispatchEvent('keydown', { key: 'Enter', isComposing: true })
    await field.press('Shift+Enter')
    expect(await field.inputValue()).toBe('When is\n')
    await say(page, 'When is high tide?')
    await page.locator('strong', { hasText: '14:05' }).waitFor()
    await page.locator('.chat-call summary').click()
    expect(await page.locator('.chat-call pre').allTextContents()).toEqual([
      '{\n  "port": "Hel"\n}',
      'High at 14:05 in Hel, by ********',
    ])
    await page.frameLocator('.chat-call iframe').getByText('Tide table').waitFor()
    await page.getByText('USER_SEND').click()
    await page.getByText('"value": "When is high tide?"').waitFor()
    expect(await violations(page)).toEqual([])
  })

  test('says that a picture was not seen, and /new begins afresh', async () => {
    const { host, server, script } = await openChat()
    await host.settings.set('app', 'vision_models', 'other/model')
    script('What is it?', [], 'I cannot tell.')
    const page = await openPage(server, '/chat')
    const buffer = Buffer.from([0xff, 0xd8, 0xff, 0xe0])
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'cat.jpg', mimeType: 'image/jpeg', buffer })
    await say(page, 'What is it?')
    await page.getByText('did not see cat.jpg').waitFor()
    await page.locator('footer').getByText('cat.jpg').waitFor()
    await say(page, '/new')
    await page.getByText('I cannot tell.').waitFor({ state: 'detached' })
    expect(await host.conversations.list()).toMatchObject([{ title: 'What is it?' }])
  })

  test('a destructive call runs if approved, and not if denied or the page closes', async () => {
    const { host, server, script, erased } = await openChat()
    script(
      'Erase',
      [
        ['erase', { log: 'May' }],
        ['erase', { log: 'June' }],
      ],
      'As you wish.',
    )
    const page = await openPage(server, '/chat')
    const call = (log) => page.locator('.chat-call', { hasText: log })
    await say(page, 'Erase both')
    await button(call('May'), 'Approve').waitFor()
    expect(await violations(page)).toEqual([])
    expect(erased).toEqual([])
    await button(call('May'), 'Approve').click()
    await button(call('June'), 'Deny').click()
    await page.getByText('As you wish.').waitFor()
    await call('June').getByText('The user did not approve erase').waitFor()
    await say(page, 'Erase again')
    await button(page, 'Approve').waitFor()
    await page.close()
    const [{ id }] = await host.conversations.list()
    await expect
      .poll(async () => (await host.conversations.get(id)).messages.at(-1))
      .toMatchObject({ role: 'tool', isError: true })
    expect(erased).toEqual(['May'])
  })

  test('a command that is always allowed runs unasked, until the commands page undoes that', async () => {
    const { host, server, script, erased } = await openChat()
    const calls = ['May', 'June'].map((log) => ['erase', { log }])
    script('Erase', calls, 'As you wish.')
    const page = await openPage(server, '/chat')
    await say(page, 'Erase both')
    await button(page, 'Always allow this command').click()
    await page.getByText('As you wish.').waitFor()
    expect(erased.toSorted()).toEqual(['June', 'May'])
    await page.getByRole('link', { name: 'Commands' }).click()
    await page.getByText('Always allowed').waitFor()
    await button(page, 'Ask again about erase').click()
    await page.getByText('Always allowed').waitFor({ state: 'detached' })
    expect(host.approvals.list()).toEqual([])
  })

  test('markup and remote images in an answer stay inert', async () => {
    const requests = []
    const other = createServer(({ url }, response) => response.end(String(requests.push(url))))
    await once(other.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void other.close())
    const address = `http://127.0.0.1:${other.address().port}/chart.png`
    const { server, script } = await openChat()
    const markup = `<img src="${address}" onerror="document.title = 'ran'">`
    script('chart', [], `![Chart](${address})\n\n${markup}\n\n[Run](javascript:void(0)) The end.`)
    const page = await openPage(server, '/chat')
    await say(page, 'A <b>chart</b>')
    await button(page, 'Read aloud').waitFor()
    const log = page.getByRole('log')
    expect(await log.textContent()).toContain(markup)
    expect(await log.locator('img, b').count()).toBe(0)
    expect(await log.getByRole('link').getAttribute('href')).toBe(address)
    expect(await violations(page)).toEqual([])
    expect(requests).toEqual([])
  })

  test('saved media is shown once, within its call unless the answer shows it', async () => {
    const { host, server, script } = await openChat()
    const painter = new (class extends BasePlugin {})()
    painter.addCmd('draw', { run: () => `${wide} ${small}` })
    await host.add(painter, { manifest: { id: 'painter' } })
    const paint = async (width) => {
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="9"/>`
      return (await painter.saveMedia(Buffer.from(svg), 'image/svg+xml')).url
    }
    const [wide, small] = [await paint(3000), await paint(30)]
    script('Draw', [['draw', {}]], `![Small](${small})`)
    const page = await openPage(server, '/chat')
    await say(page, 'Draw')
    await button(page, 'Read aloud').waitFor()
    const shown = await page
      .getByRole('log')
      .locator('img')
      .evaluateAll(async (images) => {
        await Promise.all(images.map((image) => image.decode()))
        const right = (element) => element.getBoundingClientRect().right
        return images.map((image) => [
          image.alt,
          image.naturalWidth,
          right(image) < right(image.closest('article')),
        ])
      })
    expect(shown).toEqual([
      ['draw', 3000, true],
      ['Small', 30, true],
    ])
  })

  test('Stop ends the request and keeps what was said', async () => {
    const chunk = (content) => `data: ${JSON.stringify(delta({ content }))}\n\n`
    let closed: Promise<unknown>
    // aimock cannot hold a stream open.
    const model = await startScripted(
      (response) => {
        closed = once(response, 'close')
        response.writeHead(200, { 'content-type': 'text/event-stream' }).write(chunk('Once upon '))
      },
      [delta({ content: 'a time' }), delta({}, 'stop'), DONE],
    )
    const page = await openPage((await openChat(model)).server, '/chat')
    await say(page, 'A story')
    await page.getByText('Once upon').waitFor()
    await button(page, 'Stop').click()
    await page.getByText('Stopped.').waitFor()
    await closed
    await say(page, 'Go on')
    await page.getByText('a time').waitFor()
    expect(model.requests[1].body.messages.at(-2).content).toBe('Once upon ')
    expect(await violations(page)).toEqual([])
  })

  test('a recording reaches the provider as WAV, and is played back as speech', async () => {
    const { host, server, script } = await openChat()
    const copy = `${tempDir()}/heard.wav`
    class Ear extends BaseAudioInput {
      transcribe(path) {
        copyFileSync(path, copy)
        return 'Ahoy'
      }
    }
    class Voice extends BaseAudioOutput {
      speech = () => copy
    }
    await host.add(Ear, { manifest: { id: 'ear' } })
    await host.add(Voice, { manifest: { id: 'voice' } })
    script('Ahoy', [], 'Hello')
    const page = await openPage(server, '/chat')
    // A tone stands in for the microphone.
    await page.evaluate(`void (navigator.mediaDevices.getUserMedia = async () => {
      window.sound = new AudioContext()
      const [tone, output] = [sound.createOscillator(), sound.createMediaStreamDestination()]
      tone.connect(output)
      tone.start()
      return output.stream
    })`)
    await button(page, 'Dictate').click()
    await button(page, 'End the recording').waitFor()
    await expect.poll(() => page.evaluate('sound.currentTime')).toBeGreaterThan(0.6)
    await button(page, 'End the recording').click()
    await button(page, 'Send').click()
    const wav = readFileSync(copy)
    expect([wav.toString('latin1', 8, 12), wav.readUInt32LE(24)]).toEqual(['WAVE', 16_000])
    expect(wav.subarray(44).some(Boolean)).toBe(true)
    await button(page, 'Read aloud').click()
    await button(page, 'Stop reading').waitFor()
    await button(page, 'Read aloud').waitFor()
    expect(await page.getByRole('alert').count()).toBe(0)
    expect(await violations(page)).toEqual([])
  })

  test('a conversation of 100 turns reopens at its end, and can be deleted', async () => {
    const { host, server, script } = await openChat()
    const earlier = Array.from({ length: 99 }, (_, number) => [
      { role: 'user', content: `Question ${number}` },
      { role: 'assistant', content: `Answer ${number}` },
    ])
    await host.conversations.append('a/long one', earlier.flat())
    script(
      'Last',
      [
        ['tide', { port: 'Hel' }],
        ['whisper', {}],
      ],
      'The last answer',
    )
    await host.chat('Last', { conversation: 'a/long one' }).result()
    await host.settings.unset('app', 'model')
    const page = await openPage(server, '/chat')
    await page.getByText('No model is set').waitFor()
    await button(page, 'Saved conversations').click()
    await page.getByText('Question 0').click()
    await page.getByText('The last answer').waitFor()
    expect(await page.locator('.chat-call strong').allTextContents()).toEqual(['tide'])
    expect(await page.getByRole('article').count()).toBe(30)
    expect(await violations(page)).toEqual([])
    await button(page, 'Show earlier').click()
    await page.getByText('Answer 40').waitFor()
    await button(page, 'Delete “Question 0”').click()
    await button(page, 'Delete').click()
    await page.getByText('Nothing is saved yet').waitFor()
    expect(await host.conversations.list()).toEqual([])
    expect(await page.getByRole('article').count()).toBe(0)
  })
})
