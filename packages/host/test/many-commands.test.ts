import { readFileSync } from 'node:fs'
import { COMMAND_POINT, EMBEDDING_POINT, MODEL_POINT } from '@addons/core/internal'
import { BasePlugin, Event } from '@addons/plugin'
import { describe, expect, it } from 'vitest'
import { hasShared, shared, tempDir } from '../../../test/support/files.js'
import { marks, openHost, pluginDir } from './hosts.js'

const names = (items) => items.map(({ name }) => name)
const find = (query) => ({ name: 'find_commands', arguments: JSON.stringify({ query }) })
const run = (name, args?) => ({
  name: 'run_command',
  arguments: JSON.stringify({ name, arguments: args }),
})

/** Attaches a command for each name, with that description. */
function attach(host, described, id = 'many') {
  const contributions = Object.entries(described).map(([name, description]) => ({
    point: COMMAND_POINT,
    data: { name, description, effect: 'read', parameters: {} },
    handler: () => ({ result: name }),
  }))
  return host.attach(id, { contributions })
}

const filler = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`other${n}`, `Filler ${n}.`]))

/** More commands than are listed, and a model that makes one call at each step of `script`. */
async function setUp(script = [], options = {}) {
  const ran = []
  class Kit extends BasePlugin {
    constructor() {
      super()
      this.addCmd('sum', {
        instruction: 'Add numbers together.',
        params: [{ name: 'numbers', type: 'list', required: true }],
        run: ({ numbers }) => numbers.map(Number).reduce((a, b) => a + b),
      })
      this.addCmd('wipe', { effect: 'destructive', run: () => ran.push('wipe') && 'Wiped' })
      this.addCmd('secret', { hidden: true, run: () => 'Hush' })
      this.addCmd('guide', { listed: true, run: () => 'Guided' })
      this.addCmd('run_command', { listed: true, run: () => 'Shell' })
      this.addCmd('find_commands', { run: () => 'Own' })
      this.addCmd('banned', { run: () => ran.push('banned') })
      this.on(Event.CMD_SYNTAX, ({ data }) => {
        for (const entry of data.cmd) {
          if (entry.cmd === 'banned') entry.enabled = false
          if (entry.cmd === 'guide') entry.instruction = 'Explains zebras.'
        }
      })
    }
  }
  const host = await openHost({ defaults: { model: 'script/any' }, ...options })
  await host.add(Kit, { manifest: { id: 'kit' } })
  await attach(host, filler(200))
  const requests = []
  async function* handler(request) {
    const call = script[requests.push(request) - 1]
    if (!call) yield { type: 'text', text: 'Done' }
    else if (request.tools.length > 0) yield { type: 'tool-call', call: { id: '', ...call } }
    else
      yield { type: 'text', text: `<tool>{"cmd":"${call.name}","params":${call.arguments}}</tool>` }
    yield { type: 'finish', reason: 'stop' }
  }
  await host.attach('script', {
    contributions: [{ point: MODEL_POINT, data: { name: 'script' }, handler }],
  })
  return { host, requests, ran }
}

describe('a turn with many commands', () => {
  it.each([true, false])('finds and runs one, with native tools %s', async (nativeTools) => {
    const script = [find('adding numbers'), run('sum', { numbers: '["1", "2"]' }), run('secret')]
    const { host, requests } = await setUp(script)
    const turn = host.chat('Go', { nativeTools })
    const parts = []
    for await (const part of turn) if (part.type.startsWith('tool-')) parts.push(part.name)
    const { calls, messages } = await turn.result()

    expect(parts).toEqual(['find_commands', 'find_commands', 'sum', 'sum'])
    expect(calls[0].result[0]).toMatchObject({ name: 'sum', parameters: { required: ['numbers'] } })
    expect(calls[1]).toMatchObject({ name: 'sum', args: { numbers: ['1', '2'] }, result: 3 })
    expect(messages.flatMap(({ toolCalls = [] }) => toolCalls)).toMatchObject(script)
    expect(messages.at(-2)).toMatchObject({ name: 'run_command', content: 'Hush' })
    const sent = requests.map(({ tools, messages }) => JSON.stringify([tools, messages[0]]))
    expect(new Set(sent).size).toBe(1)
    expect(sent[0]).toContain('Explains zebras')
    expect(sent[0]).not.toContain('Filler')
  })

  it('asks approval of the command that is reached', async () => {
    const { host, ran } = await setUp([run('sum', { numbers: ['1'] }), run('wipe'), run('wipe')])
    const asked = []
    const approve = ({ name, addon }) => asked.push(`${addon}/${name}`) > 1
    const { calls } = await host.chat('Go', { approve }).result()
    expect(asked).toEqual(['kit/wipe', 'kit/wipe'])
    expect(calls.map(({ error }) => error?.code)).toEqual([undefined, 'E_NOT_APPROVED', undefined])
    expect(ran).toEqual(['wipe'])
  })
})

describe('prepare and runToolCall', () => {
  it('list up to max_commands, which no API would refuse', async () => {
    const host = await openHost()
    await attach(host, filler(64))
    expect((await host.prepare()).commands).toHaveLength(64)
    await attach(host, { last: 'One more.' }, 'more')
    expect(names((await host.prepare()).commands)).toEqual(['find_commands', 'run_command'])
    expect((await host.runToolCall(run('last'))).text).toBe('last')
    await host.settings.set('app', 'max_commands', 128)
    expect((await host.prepare()).commands).toHaveLength(65)
    await expect(host.settings.set('app', 'max_commands', 129)).rejects.toThrow('128')
  })

  it('reach only what would have been listed', async () => {
    const { host, ran } = await setUp()
    await host.settings.set('kit', 'cmd.secret', false)
    const only = [...Object.keys(filler(70)), 'banned', 'secret', 'guide']
    const { commands: offered } = await host.prepare({ only })
    const call = (request) => host.runToolCall(request, { offered, approve: () => true })
    for (const name of ['wipe', 'kit/wipe', 'banned', 'secret']) {
      expect((await call(run(name))).error.code).toBe('E_COMMAND_UNKNOWN')
      expect((await call({ name })).error.code).toBe('E_COMMAND_UNKNOWN')
      expect((await call(find(name))).text).not.toContain(`"${name}"`)
    }
    expect(names((await call(find('zebra'))).reply.result)).toEqual(['guide'])
    expect((await call({ name: 'other3' })).text).toBe('other3')
    const copied = await host.runToolCall(run('wipe'), { offered: structuredClone(offered) })
    expect(copied.error.code).toBe('E_USAGE')
    expect(ran).toEqual([])
  })

  it("reach an add-on's own find_commands and run_command", async () => {
    const { host } = await setUp()
    const { commands: offered } = await host.prepare()
    expect(names(offered)).toEqual(['find_commands', 'run_command', 'guide'])
    expect((await host.runToolCall(run('run_command'), { offered })).text).toBe('Shell')
    expect((await host.runToolCall(run('find_commands'), { offered })).text).toBe('Own')
  })

  it.each([
    ['a missing argument', run('sum', {})],
    ['arguments that are no object', run('sum', [1])],
    ['arguments beside the name', { name: 'run_command', arguments: { name: 'guide', page: 2 } }],
    ['no name', { name: 'run_command' }],
    ['broken JSON', { name: 'run_command', arguments: '{' }],
    ['no query', find(' ')],
  ])('refuse %s', async (_, request) => {
    const { host } = await setUp()
    expect((await host.runToolCall(request)).error.code).toBe('E_ARGUMENTS_INVALID')
  })
})

describe('findCommands', () => {
  const DESCRIBED = {
    zh: '查询城市的天气预报',
    ja: 'カレンダーに予定を追加します',
    ko: '이메일을 보냅니다',
    th: 'ค้นหาร้านอาหารใกล้เคียง',
    ar: 'يعرض حالة الطَّقس في المدينة',
    ru: 'Удаляет заметку из блокнота',
    fr: 'Crée un événement',
    de: 'Liefert die Wettervorhersage',
    hi: 'मौसम की जानकारी देता है',
    getHTTPStatus: '',
    delete_issue_comment: 'Delete a comment on an issue.',
    delete_issue: 'Removes it for good.',
    light_off: 'Turn the light off.',
    light_on: 'Turn the light on.',
  }

  it.each([
    ['明天天气怎么样', 'zh'],
    ['予定を入れて', 'ja'],
    ['이메일 보내기', 'ko'],
    ['ร้านอาหาร', 'th'],
    ['طقس', 'ar'],
    ['удалить заметки', 'ru'],
    ['EVENEMENT', 'fr'],
    ['Wetter', 'de'],
    ['मौसम', 'hi'],
    ['http status', 'getHTTPStatus'],
    ['deleting issues', 'delete_issue'],
    ['isue coment', 'delete_issue_comment'],
    ['turn on the lights', 'light_on'],
  ])('finds %s with no model', async (query, name) => {
    const host = await openHost()
    await attach(host, DESCRIBED)
    const wanted = host.commands().find((info) => info.name === name)
    expect(await host.findCommands(query, { limit: 1 })).toEqual([wanted])
  })

  it("finds a command by a parameter's name", async () => {
    const host = await openHost()
    await attach(host, { run_tests: 'Run the tests.', dry_clothes: 'Run the dryer until dry.' })
    const parameters = { properties: { dryRun: { type: 'boolean' } } }
    const data = { name: 'deploy', description: 'Publish the site.', effect: 'write', parameters }
    await host.attach('site', { contributions: [{ point: COMMAND_POINT, data }] })
    expect((await host.findCommands('dry_run'))[0].name).toBe('deploy')
  })

  it('follows changes, starts no add-on and refuses bad input', async () => {
    const home = tempDir()
    const { leave, read } = marks(tempDir())
    const first = await openHost({ home })
    const body = `${leave('made')} this.addCmd('brew_tea', { run: () => 1 })`
    await first.install(pluginDir({ id: 'tea' }, body), { enable: true })
    await first.close()
    const before = read()
    const host = await openHost({ home })
    expect(names(await host.findCommands('tea'))).toEqual(['brew_tea'])
    expect(await host.findCommands('?')).toEqual([])
    expect(read()).toEqual(before)
    await host.settings.set('tea', 'cmd.brew_tea', false)
    expect(await host.findCommands('tea')).toEqual([])
    await expect(host.findCommands('')).rejects.toMatchObject({ code: 'E_USAGE' })
    await expect(host.findCommands('tea', { limit: 0 })).rejects.toMatchObject({ code: 'E_USAGE' })
  })

  it('uses the embedding model, embeds each command once, and outlasts its failure', async () => {
    const home = tempDir()
    const embedded = []
    let width = 2
    const handler = ({ texts }) => {
      if (width === 0) throw new Error('Out of order')
      embedded.push(...texts)
      return texts.map((text) =>
        (/rain|umbrella/.test(text) ? [3, 0, 0] : [0, 1, 0]).slice(0, width),
      )
    }
    const open = async () => {
      const host = await openHost({ home, defaults: { embedding_model: 'toy/any' } })
      await attach(host, { mail: 'Send a letter.', forecast: 'Says if it will rain.' })
      const contributions = [{ point: EMBEDDING_POINT, data: { name: 'toy' }, handler }]
      await host.attach('toy', { contributions })
      return host
    }
    const best = async (host, query) => (await host.findCommands(query))[0].name
    const first = await open()
    const found = await Promise.all([best(first, 'umbrella'), best(first, 'letter')])
    expect(found).toEqual(['forecast', 'mail'])
    expect(embedded.splice(0)).toHaveLength(4)
    await first.close()

    const host = await open()
    expect(await best(host, 'umbrella')).toBe('forecast')
    expect(embedded.splice(0)).toEqual(['umbrella'])
    width = 3
    expect(await best(host, 'umbrella')).toBe('forecast')
    expect(embedded).toHaveLength(3)
    width = 0
    expect(await best(host, 'letter')).toBe('mail')
    expect(host.logs.at(-1).message).toMatch(/words alone.*Out of order/)
  })

  it.skipIf(!hasShared)('has the right tool among five for 63% of ToolE requests', async () => {
    const read = (file) => JSON.parse(readFileSync(shared('real', 'toole', file), 'utf8'))
    const [tools, requests] = [read('tools.json'), read('requests.json')]
    const host = await openHost()
    await attach(host, tools)
    let hits = 0
    for (const [query, tool] of requests) {
      const found = await host.findCommands(query, { limit: 5 })
      if (found.some(({ description }) => description === tools[tool])) hits++
    }
    expect(hits / requests.length).toBeGreaterThanOrEqual(0.63)
  })
})
