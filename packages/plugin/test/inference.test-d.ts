import { BasePlugin, Event } from '@addons/plugin'
import { expectTypeOf, it } from 'vitest'
import * as z from 'zod'

const plugin = new BasePlugin()

it('infers arguments from a list', () => {
  plugin.addCmd('a', {
    params: [
      { name: 'name', type: 'str', required: true },
      { name: 'days', type: 'int', default: 3 },
      { name: 'tags', type: 'list' },
      { name: 'units', enum: ['C', 'F'] },
    ],
    run(args, call) {
      expectTypeOf(args).toEqualTypeOf<{
        name: string
        days: number
        tags?: string[]
        units?: 'C' | 'F'
      }>()
      expectTypeOf(call.signal).toEqualTypeOf<AbortSignal>()
    },
  })
})

it('infers arguments from zod', () => {
  plugin.addCmd('a', {
    params: z.object({ n: z.number().default(1) }),
    run: (args) => expectTypeOf(args).toEqualTypeOf<{ n: number }>(),
  })
})

it('infers the values of options', () => {
  expectTypeOf(plugin.addOption('a', 'text').value).toEqualTypeOf<string>()
  expectTypeOf(
    plugin.addOption('a', 'text', { value: 'x', secret: true }).value,
  ).toEqualTypeOf<string>()
  expectTypeOf(plugin.addOption('a', 'int').value).toEqualTypeOf<number | undefined>()
  expectTypeOf(plugin.addOption('a', 'int', { value: 1 }).value).toEqualTypeOf<number>()
  expectTypeOf(plugin.addOption('a', 'int', { required: true }).value).toEqualTypeOf<number>()
  expectTypeOf(plugin.addOption('a', 'bool_list', { value: ['x'] }).value).toEqualTypeOf<string[]>()
  expectTypeOf(
    plugin.addOption('a', 'combo', { keys: ['C', 'F'], value: 'C' }).value,
  ).toEqualTypeOf<'C' | 'F'>()
  plugin.addOption('a', 'dict', { keys: { name: 'text' }, value: [{ name: 'x', tags: ['y'] }] })
})

it('types the payload of an event', () => {
  plugin.on(Event.POST_PROMPT_END, ({ data }) => expectTypeOf(data.value).toEqualTypeOf<string>())
  const handle = (event: Event) => {
    if (event.name === Event.CMD_EXECUTE)
      expectTypeOf(event.data.commands[0]?.cmd).toEqualTypeOf<string | undefined>()
  }
  expectTypeOf(handle).toExtend<BasePlugin['handle']>()
})

it('refuses slips', () => {
  // @ts-expect-error a misspelt option field
  plugin.addOption('a', 'text', { label: 'A', secert: true })
  // @ts-expect-error a default of another type
  plugin.addOption('a', 'int', { value: 'many' })
  // @ts-expect-error a misspelt command field
  plugin.addCmd('a', { instructions: 'x' })
  // @ts-expect-error a misspelt parameter field
  plugin.addCmd('a', { params: [{ name: 'b', requried: true }] })
  // @ts-expect-error an undeclared argument
  plugin.addCmd('a', { params: [{ name: 'b' }], run: ({ c }) => c })
  // @ts-expect-error an unknown event
  plugin.on('post.promt', () => {})
  // @ts-expect-error a handle used as a string
  'x'.includes(plugin.addOption('a', 'text'))
  class Hiding extends BasePlugin {
    // @ts-expect-error a field that hides a base member
    override log = this.addOption('log', 'bool')
  }
  expectTypeOf(Hiding).toBeConstructibleWith()
})
