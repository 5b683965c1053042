import { BasePlugin, Event } from '@addons/plugin'
import { testPlugin } from '@addons/plugin/testkit'
import { describe, expect, it } from 'vitest'
import * as z from 'zod'
import * as mini from 'zod/mini'
import { kitOf, pluginOf } from './kits.js'

const failure = (plugin) =>
  testPlugin(plugin).then(
    () => 'it loaded',
    ({ code, message, hint }) => `${code} ${message} ${hint}`,
  )

describe('a slip fails the load, and says what to do', () => {
  it.each([
    [
      'an option field',
      (p) => p.addOption('a', 'text', { secert: true }),
      /unknown field "secert".*"secret"/,
    ],
    ['an option type', (p) => p.addOption('a', 'txt'), /cannot be "txt".*"text"/],
    [
      'a default',
      (p) => p.addOption('a', 'int', { value: 20, max: 10 }),
      /wrong default.*at most 10/,
    ],
    ['a flag as text', (p) => p.addOption('a', 'text', { secret: 'yes' }), /wrong secret/],
    [
      'a repeated option',
      (p) => [p.addOption('a', 'text'), p.addOption('a', 'int')],
      /declared twice/,
    ],
    ['a command field', (p) => p.addCmd('a', { parms: [] }), /unknown field "parms".*"params"/],
    ['an effect', (p) => p.addCmd('a', { effect: 'destuctive' }), /"destructive"/],
    ['a repeated command', (p) => [p.addCmd('a'), p.addCmd('a')], /declared twice/],
    ['a missing method as run', (p) => p.addCmd('a', { run: p.nothing }), /wrong run/],
    [
      'a parameter field',
      (p) => p.addCmd('a', { params: [{ name: 'b', requried: true }] }),
      /"required"/,
    ],
    ['a parameter type', (p) => p.addCmd('a', { params: [{ name: 'b', type: 'strr' }] }), /"str"/],
    ['a bare zod shape', (p) => p.addCmd('a', { params: { b: z.string() } }), /z\.object/],
    [
      'a type that JSON lacks',
      (p) => p.addCmd('a', { params: z.object({ b: z.date() }) }),
      /described to a model/,
    ],
    ['zod/mini', (p) => p.addCmd('a', { params: mini.object({}) }), /toJSONSchema/],
    ['an event constant', (p) => p.on(Event.POST_PROMT, () => {}), /E_EVENT_UNKNOWN/],
    ['an event name', (p) => p.on('POST_PROMPT_END', () => {}), /Did you mean "post.prompt.end"/],
    ['a Python name', (p) => Object.assign(p, { on_update() {} }), /Rename it to onUpdate/],
    ['a late type', (p) => [p.addCmd('a'), p.type.push('cmd.inline')], /before addCmd/],
    ['a listener', (p) => p.on(Event.CTX_END, 'later'), /not a function/],
    ['a bus listener', (p) => p.bus.on('a.b'), /not a function/],
    ['a cleanup', (p) => p.defer(undefined), /not a function/],
    ['a bus pattern', (p) => p.bus.on('a.#.b', () => {}), /E_TOPIC_INVALID/],
    ['a handle as text', (p) => `${p.addOption('a', 'text')}`, /in place of its value.*\.value/],
    ['reading a value', (p) => p.addOption('a', 'text').value, /E_TOO_EARLY.*start\(\)/],
    ['trans', (p) => p.trans('a'), /E_TOO_EARLY.*start\(\)/],
    ['dataDir', (p) => p.dataDir, /E_TOO_EARLY.*start\(\)/],
    ['host', (p) => p.host, /E_TOO_EARLY.*start\(\)/],
  ])('%s', async (_name, declare, expected) => {
    expect(await failure(pluginOf(declare))).toMatch(expected)
  })

  it.each(['log', 'host', 'name', 'type', 'tabs', 'options', 'reply'])(
    'a field that hides %s',
    async (member) => {
      class Hiding extends BasePlugin {
        [member] = this.addOption(member, 'text')
      }
      expect(await failure(Hiding)).toContain(
        `The field "${member}" of Hiding hides BasePlugin.${member}`,
      )
    },
  )

  it.each([
    ['a class of no add-on', class Plain {}, /the class Plain.*extends BasePlugin/],
    ['a factory of nothing', () => [], /gives nothing/],
    [
      'two objects with one id',
      [pluginOf(() => {}), pluginOf(() => {})],
      /Two objects have the id/,
    ],
  ])('%s', async (_name, source, expected) => {
    expect(await failure(source)).toMatch(expected)
  })

  it('an option that is declared in start()', async () => {
    class Late extends BasePlugin {
      start() {
        this.addOption('a', 'text')
      }
    }
    expect(await failure(Late)).toMatch(/too late.*constructor/)
  })
})

it('refuses a handle in a result', async () => {
  const kit = await kitOf(
    pluginOf((p) => {
      const city = p.addOption('city', 'text')
      p.addCmd('where', { run: () => ({ city }) })
    }),
  )
  await expect(kit.call('where')).rejects.toThrow('in place of its value')
})

it('takes the schema that its hint for zod/mini names', async () => {
  const params = mini.toJSONSchema(mini.object({ n: mini.number() }))
  const kit = await kitOf(pluginOf((p) => p.addCmd('a', { params, run: ({ n }) => n })))
  expect(await kit.call('a', { n: 1 })).toBe(1)
  await expect(kit.call('a', { n: 'x' })).rejects.toMatchObject({ code: 'E_ARGUMENTS_INVALID' })
})
