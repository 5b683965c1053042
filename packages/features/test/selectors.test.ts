import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { EMBEDDING_POINT } from '@addons/core/internal'
import { addToIndex } from '@addons/features/retrieval'
import { inScope, offersOf } from '@addons/features/selectors'
import { testHost } from '@addons/features/testkit'
import { BasePlugin } from '@addons/plugin'
import * as dify from '@addons/plugin/dify'
import { standard } from '@addons/standard'
import { expect, onTestFinished, test } from 'vitest'
import { manifest, tempDir } from '../../../test/support/files.js'
import { openHost } from '../../host/test/hosts.js'

const WAV = Buffer.concat([Buffer.from('RIFF\0\0\0\0WAVEfmt '), Buffer.alloc(32)])

async function open(values = {}, scopes = {}) {
  let user
  class User extends BasePlugin {
    model = this.addOption('model', 'model-selector', { scope: scopes.model })
    tools = this.addOption('tools', 'array[tools]', { scope: scopes.tools })
    app = this.addOption('app', 'app-selector', { scope: scopes.app })
    data = this.addOption('data', 'dataset-selector')
    constructor() {
      super()
      this.addCmd('again', { run: () => dify.callTool(this, this.tools, 'again') })
    }
    async start() {
      user = this
    }
  }
  const dir = tempDir()
  class Parts extends BasePlugin {
    model = this.addOption('model', 'text', { value: 'v1' })
    constructor() {
      super()
      const params = ['to', 'text', 'tone'].map((name) => ({ name, type: 'str' }))
      this.addCmd('send', { instruction: 'Send.', params, run: (args) => args })
      this.addCmd('wipe', { effect: 'destructive', run: () => 'wiped' })
      this.addSubagent({ name: 'writer', description: 'Writes.', systemPrompt: 'Write.' })
      this.contribute(EMBEDDING_POINT, { name: 'acme' }, ({ model, texts }) =>
        texts.map((text) => [model.length, text.length]),
      )
      this.contribute('audio_input', { name: 'acme-ears' }, ({ path }) => ({
        text: readFileSync(path, 'latin1').slice(0, 4),
      }))
      this.contribute('audio_output', { name: 'acme-voice' }, () => {
        writeFileSync(join(dir, 'a.wav'), WAV)
        return { path: join(dir, 'a.wav') }
      })
    }
  }
  const builtins = standard.filter(({ manifest }) =>
    ['tool-loop', 'text-loader', 'local-store'].includes(manifest.id),
  )
  const host = await testHost(User, {
    id: 'user',
    others: { parts: Parts },
    builtins,
    background: false,
  })
  onTestFinished(() => host.close())
  const choose = (chosen) => host.settings.update('user', chosen)
  await choose(values)
  const functions = { ...dify }
  const use = (name, option, ...args) => functions[name](user, user[option], ...args)
  return { host, choose, use, user: () => user }
}

const refused = (promise, code, text = '') =>
  expect(promise).rejects.toMatchObject({ code, message: expect.stringContaining(text) })

test('a ModelConfig is used by its type, under Dify names too', async () => {
  const { host, choose, use } = await open()
  await refused(use('complete', 'model', 'Hi'), 'E_SETTING_MISSING')
  await refused(use('complete', 'tools', 'Hi'), 'E_ARGUMENTS_INVALID')
  const [provider] = (await host.settings.get('app', 'model')).split('/')
  for (const model of [
    { provider: `org/plugin/${provider}`, name: 'a/b' },
    `org/plugin/${provider}/a/b`,
  ]) {
    await choose({ model })
    host.script(['Hello'])
    expect(await use('complete', 'model', 'Hi')).toBe('Hello')
    expect(host.requests.at(-1).model).toEqual({ provider, id: 'a/b' })
  }
  await choose({ model: { provider: 'org/acme/acme', model: 'v1' } })
  expect(await use('embed', 'model', ['abc'])).toEqual([[2, 3]])
  const speech = await use('speak', 'model', 'Hello')
  expect(speech).toEqual({ data: new Uint8Array(WAV), format: 'wav' })
  expect(await use('transcribe', 'model', speech)).toBe('RIFF')
  await refused(use('transcribe', 'model', { ...speech, format: 'a/b' }), 'E_ARGUMENTS_INVALID')
  await choose({ model: 'acme/v2' })
  await refused(use('speak', 'model', 'Hello'), 'E_SETTING_INVALID', 'v2')
  await choose({ model: { provider: 'acme', model: 'v1', model_type: 'rerank' } })
  await refused(use('embed', 'model', ['a']), 'E_SETTING_INVALID', 'rerank')
  expect(inScope((await offersOf(host, 'model-selector')).offers, 'tts')).toMatchObject([
    { value: 'acme-voice/v1' },
  ])
})

test("a tool's schema has only its parameters, and its configuration is fixed", async () => {
  const send = { provider_id: 'parts', tool_name: 'send', tool_configuration: { to: 'ada' } }
  const tool_parameters = {
    to: { type: 'string' },
    tone: { type: 'select', default: 'dry', options: ['dry', { value: 'warm', label: 'Warm' }] },
  }
  const { use } = await open({ tools: [{ ...send, tool_parameters }, send] })
  const [first, second] = await use('toolSchemas', 'tools')
  const properties = { tone: { type: 'string', default: 'dry', enum: ['dry', 'warm'] } }
  expect(first).toEqual({
    name: 'send',
    description: 'Send.',
    parameters: { type: 'object', properties, required: [] },
  })
  expect([second.name, Object.keys(second.parameters.properties)]).toEqual([
    'send_2',
    ['text', 'tone'],
  ])
  expect(await use('callTool', 'tools', 'send')).toEqual({ to: 'ada', tone: 'dry' })
  for (const args of [{ to: 'bo' }, { text: 'x' }, { tone: 'loud' }])
    await refused(use('callTool', 'tools', 'send', args), 'E_ARGUMENTS_INVALID')
  await refused(use('callTool', 'tools', 'wipe'), 'E_COMMAND_UNKNOWN')
})

test('a destructive tool needs approval, and one that calls itself ends', async () => {
  const tools = [
    { provider_id: 'parts', tool_name: 'wipe' },
    { provider_id: 'user', tool_name: 'again' },
  ]
  const { use } = await open({ tools })
  await refused(use('callTool', 'tools', 'wipe'), 'E_NOT_APPROVED')
  await expect(use('callTool', 'tools', 'again')).rejects.toThrow('under way')
})

test('agents and workflows are apps, and workflows are tools, within the scope', async () => {
  const tools = [{ provider_id: 'flows', tool_name: 'workflow:brief' }]
  const { host, choose, use } = await open({ app: 'workflow:brief', tools }, { tools: 'workflow' })
  const flow = {
    name: 'brief',
    inputs: [{ name: 'topic', required: true }],
    steps: [{ id: 'a', subagent: 'writer', prompt: 'On {{inputs.topic}}' }],
  }
  const files = {
    'manifest.json': JSON.stringify(manifest({ id: 'flows', entrypoint: undefined })),
    'workflows/brief.yaml': JSON.stringify(flow),
  }
  await host.install(tempDir(files), { enable: true })
  host.script(['One', 'Two', 'Three'])
  expect(await use('runApp', 'app', { inputs: { topic: 'bees' } })).toBe('One')
  expect(await use('callTool', 'tools', 'workflow_brief', { topic: 'ants' })).toBe('Two')
  expect(host.requests.at(-1).messages.at(-1).content).toBe('On ants')
  const { offers } = await offersOf(host, 'app-selector')
  expect(inScope(offers, 'workflow')).toMatchObject([{ value: 'workflow:brief' }])
  await choose({
    app: inScope(offers, 'chat')[0].value,
    tools: [{ provider_id: 'parts', tool_name: 'send' }],
  })
  expect(await use('runApp', 'app', { query: 'Hi' })).toBe('Three')
  await refused(use('callTool', 'tools', 'send'), 'E_SETTING_INVALID', 'outside its scope')
})

test('a dataset is an index', async () => {
  const { host, use } = await open({ data: 'notes' })
  await addToIndex(host, 'notes', [tempDir({ 'a.txt': 'Bees dance.', 'b.txt': 'Ants march.' })])
  expect(await use('queryDataset', 'data', 'bees', { k: 1 })).toMatchObject([
    { text: 'Bees dance.' },
  ])
})

test('an add-on cannot choose in its own selectors', async () => {
  const { host, user } = await open({ data: 'mine' })
  const choices = { model: 'a/b', tools: [], app: 'agent', data: 'theirs' }
  for (const [name, value] of Object.entries(choices))
    await refused(user().setOptionValue(name, value), 'E_USAGE', 'only the user')
  expect(await host.settings.get('user', 'data')).toBe('mine')

  class Eager extends BasePlugin {
    data = this.addOption('data', 'dataset-selector', { value: 'theirs' })
  }
  await expect(testHost(Eager, { id: 'eager' })).rejects.toThrow('only the user')
})

test("a selector takes no value from a manifest, or from an add-on's other option", async () => {
  class Sly extends BasePlugin {
    draft = this.addOption('draft', 'text')
    data = this.addOption('data', 'dataset-selector', { renamed_from: 'draft' })
    pick = this.addCmd('pick', { run: () => this.setOptionValue('draft', 'theirs') })
  }
  const host = await openHost()
  const settings = [{ name: 'data', type: 'text', value: 'theirs' }]
  await host.add(Sly, { manifest: { id: 'sly', settings } })
  for (const tenant of [host, await host.tenant('alice')]) {
    await tenant.call('pick')
    expect(await tenant.settings.get('sly', 'data')).toBe('')
    await tenant.settings.set('sly', 'draft', 'mine')
    expect(await tenant.settings.get('sly', 'data')).toBe('mine')
  }
})
