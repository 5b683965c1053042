import { inspect } from 'node:util'
import { coerceOption, defineOption, OPTION_TYPES, optionFromData } from '@addons/core/internal'
import { AddonError, Event } from '@addons/plugin'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { addonDir } from '../../../test/support/files.js'
import { kitOf, pluginOf } from './kits.js'

const withOption = (type, fields) =>
  pluginOf((p) => {
    const handle = p.addOption('it', type, fields)
    p.addCmd('read', { run: () => handle.value })
  })

describe('values', () => {
  const tool = { provider_id: 'notes', tool_name: 'find' }
  it.each([
    ['text', {}, ' 007 ', ' 007 '],
    ['textarea', {}, 'a\nb', 'a\nb'],
    ['bool', {}, 'False', false],
    ['bool', {}, 'on', true],
    ['int', { min: -5 }, '-5', -5],
    ['float', { max: 1 }, '0.5', 0.5],
    ['combo', { keys: [{ metric: 'Metric' }, { us: 'US' }] }, 'Metric', 'metric'],
    ['bool_list', { keys: ['a', 'b'] }, 'b, a', ['b', 'a']],
    ['bool_list', { keys: ['a', 'b'] }, '["a"]', ['a']],
    ['dict', { keys: { name: 'text' } }, '[{"name":"x"}]', [{ name: 'x' }]],
    [
      'model-selector',
      { scope: 'llm&vision' },
      'ollama/hf.co/x',
      { provider: 'ollama', model: 'hf.co/x' },
    ],
    ['app-selector', {}, 'triage', { app_id: 'triage' }],
    ['array[tools]', {}, JSON.stringify(tool), [tool]],
    ['dataset-selector', {}, 'docs', 'docs'],
  ])('%s %j reads %j', async (type, fields, typed, expected) => {
    const kit = await kitOf(withOption(type, fields))
    await kit.set('it', typed)
    expect(await kit.call('read')).toEqual(expected)
  })

  it.each([
    ['int', {}, '1.5', 'a whole number'],
    ['int', {}, '', 'a whole number'],
    ['float', { min: 0, max: 1 }, '0,5', 'a number from 0 to 1'],
    ['bool', {}, 'maybe', 'true or false'],
    ['combo', { keys: ['a', 'b'] }, 'c', 'one of a, b'],
    ['dict', {}, '{broken', 'a JSON object'],
    ['text', {}, { an: 'object' }, 'text'],
    ['button', {}, 'x', 'left unset'],
  ])('%s %j refuses %j', async (type, fields, typed, expected) => {
    const kit = await kitOf(withOption(type, fields))
    await expect(kit.set('it', typed)).rejects.toMatchObject({
      code: 'E_SETTING_INVALID',
      message: expect.stringContaining(`must be ${expected}`),
    })
  })

  it('either refuses a value, or reads it the same a second time', () => {
    const given = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.json({ maxDepth: 2 }), fc.string())
    fc.assert(
      fc.property(fc.constantFrom(...OPTION_TYPES), given, (type, value) => {
        const option = defineOption('it', type)
        let once
        try {
          once = coerceOption(option, value)
        } catch (error) {
          expect(error.code).toBe('E_SETTING_INVALID')
          return
        }
        expect(coerceOption(option, once)).toEqual(once)
      }),
      { seed: 3, numRuns: 2000 },
    )
  })

  it('takes the stored value, else the variable, else the default', async () => {
    const plugin = withOption('int', { value: 1, env: 'IT' })
    expect(await (await kitOf(plugin, { env: { IT: '' } })).call('read')).toBe(1)
    const kit = await kitOf(plugin, { env: { IT: '2' }, options: { it: 3 } })
    expect(await kit.call('read')).toBe(3)
    await kit.set('it', undefined)
    expect(await kit.call('read')).toBe(2)
  })

  it('names a variable that holds a wrong value', async () => {
    const kit = await kitOf(withOption('int', { value: 1, env: 'IT' }), { env: { IT: 'many' } })
    await expect(kit.call('read')).rejects.toThrow('the variable IT')
  })

  it('suggests the option that was meant', async () => {
    await expect(kitOf(withOption('text'), { options: { itt: 'x' } })).rejects.toMatchObject({
      code: 'E_SETTING_UNKNOWN',
      hint: 'Did you mean "it"?',
    })
  })
})

it('makes a secret of a table with a secret column', () => {
  expect(defineOption('logins', 'dict', { keys: { user: 'text', key: 'secret' } }).secret).toBe(
    true,
  )
})

describe('settings written as data', () => {
  it("reads Dify's ProviderConfig in both its spellings", () => {
    const label = { en_US: 'Key', zh_Hans: '密钥' }
    expect(
      optionFromData({
        name: 'key',
        type: 'secret-input',
        label,
        required: true,
        helper: label,
        url: 'https://example.com',
      }),
    ).toEqual({
      name: 'key',
      type: 'text',
      secret: true,
      label,
      required: true,
      help: label,
      urls: 'https://example.com',
    })
    const options = [{ value: 'a', label }]
    expect(optionFromData({ name: 's', type: 'select', options, default: 'a' })).toEqual({
      name: 's',
      type: 'combo',
      keys: [{ a: label }],
      value: 'a',
    })
    expect(optionFromData({ name: 's', type: 'select', options, multiple: true }).type).toBe(
      'bool_list',
    )
    expect(optionFromData({ name: 't', type: 'tool-selector', scope: 'all' }).type).toBe(
      'array[tools]',
    )
    expect(() => optionFromData({ name: 'm', type: 'model-selector', scope: 'chat' })).toThrow(
      'scope',
    )
  })

  it("lets code read the manifest's settings", async () => {
    const dir = addonDir({ settings: [{ key: 'limit', type: 'integer', default: 5 }] }, {})
    const plugin = pluginOf((p) =>
      p.addCmd('read', { run: () => [p.hasOption('limit'), p.getOptionValue('limit')] }),
    )
    expect(await (await kitOf(plugin, { dir })).call('read')).toEqual([true, 5])
  })
})

it('skips hooks, start and commands until a required option is set', async () => {
  let starts = 0
  class Needy extends pluginOf((p) => {
    p.addOption('token', 'text', { required: true, secret: true, env: 'TOKEN' })
    p.addCmd('go', { run: () => 'went' })
    p.on(Event.SYSTEM_PROMPT, ({ data }) => {
      data.value += '!'
    })
  }) {
    start() {
      starts++
    }
  }
  const kit = await kitOf(Needy)
  await expect(kit.call('go')).rejects.toMatchObject({
    code: 'E_SETTING_MISSING',
    hint: 'Set the option "token" of addon, or the environment variable TOKEN.',
    fixes: [{ action: 'set', addon: 'addon', option: 'token', secret: true, env: 'TOKEN' }],
  })
  expect([(await kit.prepare({ system: 'Hi' })).system, starts]).toEqual(['Hi', 0])
  await kit.set('token', 'abcdef')
  expect([(await kit.prepare({ system: 'Hi' })).system, starts, await kit.call('go')]).toEqual([
    'Hi!',
    1,
    'went',
  ])
})

it('is re-created when the operator sets an option, but not when it sets its own', async () => {
  let made = 0
  const kit = await kitOf(
    pluginOf((p) => {
      const instance = ++made
      const token = p.addOption('token', 'text')
      p.addCmd('read', { run: () => [instance, token.value] })
      p.addCmd('refresh', { run: () => token.set('refreshed') })
    }),
  )
  await kit.call('refresh')
  expect(await kit.call('read')).toEqual([1, 'refreshed'])
  await kit.set('token', 'typed')
  expect(await kit.call('read')).toEqual([2, 'typed'])
})

it('F04: keeps a secret, in any form, out of logs, errors and what the model is told', async () => {
  const secret = '-----BEGIN KEY-----\nMIIE"vQ\\IBADAN 9w0+BAQ\n-----END KEY-----'
  const kit = await kitOf(
    pluginOf((p) => {
      const key = p.addOption('key', 'textarea', { secret: true })
      p.addCmd('leak', {
        run() {
          p.log(
            'Settings:',
            p.options,
            JSON.stringify({ body: JSON.stringify({ key: key.value }) }),
          )
          p.log(inspect({ key: key.value }), `?key=${encodeURIComponent(key.value)}`)
          const cause = Object.assign(new Error(`Sent ${JSON.stringify(key.value)}`), {
            headers: { key: key.value },
          })
          throw new Error(`Refused ${key.value}`, { cause })
        },
      })
      p.addCmd('typed', {
        run() {
          throw new AddonError('E_REFUSED', key.value, { hint: key.value })
        },
      })
    }),
    { options: { key: secret } },
  )
  const errors = [
    await kit.call('leak').catch((error) => error),
    await kit.call('typed').catch((error) => error),
  ]
  const turn = await kit.play('Go', [{ calls: [{ name: 'leak' }] }, 'Done'])
  const everything = inspect([errors, kit.logs, turn], { depth: null, showHidden: true })
  expect(errors.map(({ code, message }) => [code, message])).toEqual([
    ['E_COMMAND_FAILED', 'addon/leak failed: Refused ********'],
    ['E_REFUSED', '********'],
  ])
  expect(kit.logs[0].message).toContain('"value":"********"')
  expect(everything).not.toMatch(/IBADAN|BEGIN.KEY/)
})

it('F04: masks a secret in alerts and progress', async () => {
  const plugin = pluginOf((p) => {
    const key = p.addOption('key', 'text', { secret: true })
    p.addCmd('leak', {
      run(_args, { progress }) {
        progress(`Trying ${key.value}`)
        return p.error(new Error(`Bad key ${key.value}`))
      },
    })
  })
  const kit = await kitOf(plugin, { options: { key: 'sk-12345' } })
  const shown = []
  kit.kernel.services.provide('alert', ({ message }) => void shown.push(message))
  await kit.call('leak', {}, { onProgress: ({ message }) => shown.push(message) })
  expect(shown).toEqual(['Trying ********', 'Bad key ********'])
})
