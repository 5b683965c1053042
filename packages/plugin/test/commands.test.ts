import { BasePlugin, Event } from '@addons/plugin'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import * as z from 'zod'
import { kitOf, pluginOf } from './kits.js'

describe('commands with run', () => {
  const params = [
    { name: 'city', type: 'str', required: true, description: 'Where' },
    { name: 'days', type: 'int', default: 3 },
    { name: 'units', enum: { units: ['C', 'F'] } },
    { name: 'tags', type: 'list' },
  ]
  const Weather = pluginOf((p) =>
    p.addCmd('forecast', { instruction: 'Forecast.', params, run: (args) => args }),
  )

  it('describes a list of parameters as JSON Schema', async () => {
    expect((await kitOf(Weather)).commands()).toEqual([
      {
        name: 'forecast',
        addon: 'addon',
        description: 'Forecast.',
        effect: 'write',
        parameters: {
          type: 'object',
          additionalProperties: false,
          required: ['city'],
          properties: {
            city: { type: 'string', description: 'Where' },
            days: { type: 'integer', default: 3 },
            units: { type: 'string', enum: ['C', 'F'] },
            tags: { type: 'array', items: { type: 'string' } },
          },
        },
      },
    ])
  })

  it('lets a model choose among text and numbers', async () => {
    const params = [{ name: 'size', enum: ['auto', 10] }]
    const kit = await kitOf(pluginOf((p) => p.addCmd('fit', { params, run: ({ size }) => size })))
    expect(kit.commands()[0].parameters.properties.size.type).toEqual(['string', 'number'])
    expect(await kit.call('fit', { size: 'auto' })).toBe('auto')
  })

  it('fills defaults, and takes null for left out', async () => {
    const kit = await kitOf(Weather)
    expect(await kit.call('forecast', { city: 'Oslo', units: null })).toEqual({
      city: 'Oslo',
      days: 3,
    })
    expect(await kit.call('addon/forecast', { city: '', days: 0 })).toEqual({ city: '', days: 0 })
  })

  it('names every wrong argument in one error', async () => {
    const kit = await kitOf(Weather)
    await expect(
      kit.call('forecast', { citty: 'Oslo', days: 1.5, units: 'K' }),
    ).rejects.toMatchObject({
      code: 'E_ARGUMENTS_INVALID',
      addon: 'addon',
      message: expect.stringMatching(
        /city: is required.*days: must be an integer.*units: must be one of "C", "F".*citty: is not a parameter. Did you mean "city"/,
      ),
    })
  })

  it('gives run only arguments of the declared types, whatever it is sent', async () => {
    const kit = await kitOf(Weather)
    const key = fc.constantFrom('city', 'days', 'units', 'tags', '__proto__', 'constructor')
    const shape = z.strictObject({
      city: z.string(),
      days: z.number().refine(Number.isInteger),
      units: z.enum(['C', 'F']).optional(),
      tags: z.array(z.string()).optional(),
    })
    await fc.assert(
      fc.asyncProperty(
        fc.dictionary(key, fc.oneof(fc.string(), fc.jsonValue({ maxDepth: 2 }))),
        async (args) => {
          await kit.call('forecast', args).then(
            (result) => shape.parse(result),
            (error) => expect(error.code).toBe('E_ARGUMENTS_INVALID'),
          )
        },
      ),
      { seed: 2, numRuns: 300 },
    )
  })

  it('validates and transforms with zod, asynchronously too', async () => {
    const params = z.object({
      email: z
        .string()
        .trim()
        .refine(async (text) => text.includes('@'), 'is no address'),
      limit: z.number().default(10),
    })
    const kit = await kitOf(pluginOf((p) => p.addCmd('mail', { params, run: (args) => args })))
    expect(kit.commands()[0].parameters.required).toEqual(['email'])
    expect(await kit.call('mail', { email: ' a@b ' })).toEqual({ email: 'a@b', limit: 10 })
    await expect(kit.call('mail', { email: 'x' })).rejects.toThrow('email: is no address')
  })

  it('suggests the nearest command', async () => {
    await expect((await kitOf(Weather)).call('forcast')).rejects.toMatchObject({
      code: 'E_COMMAND_UNKNOWN',
      hint: 'Did you mean "forecast"?',
    })
  })

  it('gives a copy of the result as plain data', async () => {
    const state = { when: new Date(0), seen: new Set([1]), big: 2n, skip() {} }
    const kit = await kitOf(pluginOf((p) => p.addCmd('state', { run: () => state })))
    expect(await kit.call('state')).toEqual({
      when: '1970-01-01T00:00:00.000Z',
      seen: [1],
      big: '2',
    })
  })

  it('has a switch for each command', async () => {
    const kit = await kitOf(
      pluginOf((p) => {
        p.addCmd('on', { run: () => 1 })
        p.addCmd('off', { enabled: false, run: () => 2 })
      }),
    )
    expect(kit.commands().map(({ name }) => name)).toEqual(['on'])
    await expect(kit.call('off')).rejects.toMatchObject({
      code: 'E_COMMAND_DISABLED',
      fixes: [{ action: 'set', addon: 'addon', option: 'cmd.off', value: 'true' }],
    })
    await kit.set('cmd.off', 'true')
    await kit.set('cmd.on', false)
    expect(kit.commands().map(({ name }) => name)).toEqual(['off'])
    expect(await kit.call('off')).toBe(2)
  })

  it('times out, and aborts the signal', async () => {
    let reason
    const run = (_args, { signal }) =>
      new Promise(() =>
        signal.addEventListener('abort', () => {
          reason = signal.reason
        }),
      )
    const kit = await kitOf(
      pluginOf((p) => p.addCmd('hang', { run })),
      { app: { command_timeout: 0.05 } },
    )
    await expect(kit.call('hang')).rejects.toMatchObject({ code: 'E_TIMEOUT', addon: 'addon' })
    expect(reason.code).toBe('E_TIMEOUT')
  })

  it('reports progress, and can be cancelled', async () => {
    const run = (_args, { progress }) => {
      progress('Starting')
      progress(1, 2)
      return new Promise(() => {})
    }
    const kit = await kitOf(pluginOf((p) => p.addCmd('slow', { run })))
    const controller = new AbortController()
    const seen = []
    const onProgress = (progress) => seen.push(progress) === 2 && controller.abort()
    await expect(
      kit.call('slow', {}, { signal: controller.signal, onProgress }),
    ).rejects.toMatchObject({ code: 'E_CANCELLED' })
    expect(seen).toEqual([{ message: 'Starting' }, { done: 1, total: 2 }])
  })

  it('F18: completes loose schemas, and leaves out one whose root is no object', async () => {
    const schema = (json) => ({
      '~standard': { validate: (value) => ({ value }), jsonSchema: { input: () => json } },
    })
    const kit = await kitOf(
      pluginOf((p) => {
        p.addCmd('good', { run: () => 'fine' })
        p.addCmd('bare', { params: schema({ type: 'object' }), run() {} })
        p.addCmd('listy', {
          params: schema({ type: 'object', properties: { a: { type: 'array' } } }),
          run() {},
        })
        p.addCmd('rootless', { params: z.string(), run() {} })
      }),
    )
    const turn = await kit.play('Go', [{ calls: [{ name: 'good' }] }, 'Done'])
    expect(
      turn.requests[0].tools.slice(1).map(({ name, parameters }) => [name, parameters]),
    ).toEqual([
      ['bare', { type: 'object', properties: {} }],
      ['listy', { type: 'object', properties: { a: { type: 'array', items: {} } } }],
    ])
    expect(turn.calls[0].result).toBe('fine')
    expect(kit.logs).toMatchObject([
      { level: 'warn', message: expect.stringContaining('"rootless"') },
    ])
  })
})

describe("the specification's manual style", () => {
  class Echo extends BasePlugin {
    allowedCmds = ['echo']

    constructor() {
      super()
      this.addCmd('echo', {
        instruction: 'Echo.',
        params: [
          { name: 'text', required: true },
          { name: 'wait', type: 'int' },
        ],
      })
    }

    handle(event) {
      if (event.name === Event.CMD_SYNTAX && this.hasCmd('echo'))
        event.data.cmd.push(this.getCmd('echo'))
      if (event.name !== Event.CMD_EXECUTE) return
      for (const request of event.data.commands) {
        if (!this.cmdAllowed(request.cmd)) continue
        const answer = () => this.reply({ request, result: request.params.text }, event.ctx)
        if (request.params.wait) setTimeout(answer, request.params.wait)
        else answer()
      }
    }
  }

  it('answers through reply, with validated arguments', async () => {
    const kit = await kitOf(Echo)
    expect(await kit.call('echo', { text: 'hi' })).toBe('hi')
    await expect(kit.call('echo', {})).rejects.toMatchObject({ code: 'E_ARGUMENTS_INVALID' })
  })

  it('settles each of two parallel calls with its own later reply', async () => {
    const calls = [
      { name: 'echo', args: { text: 'slow', wait: 30 } },
      { name: 'echo', args: { text: 'quick', wait: 1 } },
    ]
    const turn = await (await kitOf(Echo)).play('Go', [{ calls }, 'Done'])
    expect(turn.calls.map(({ result }) => result)).toEqual(['slow', 'quick'])
  })

  it('runs only the owner when two plugins declare one name', async () => {
    const ran = []
    const claiming = (id) =>
      pluginOf((p) => {
        p.addCmd('search')
        p.on(Event.CMD_EXECUTE, ({ ctx }) => p.reply({ result: ran.push(id) }, ctx))
      })
    const kit = await kitOf(claiming('addon'), { others: { other: claiming('other') } })
    await kit.play('Go', [{ calls: [{ name: 'other_search' }] }, 'Done'])
    expect(ran).toEqual(['other'])
  })

  it('keeps every reply that is sent for one call, and warns of a late one', async () => {
    let late
    const kit = await kitOf(
      pluginOf((p) => {
        p.addCmd('twice')
        p.on(Event.CMD_EXECUTE, ({ ctx }) => {
          p.reply({ result: 1 }, ctx)
          p.reply({ result: 2 }, ctx)
          late = () => p.reply({ result: 3 }, ctx)
        })
      }),
    )
    expect(await kit.call('twice')).toEqual([1, 2])
    late()
    expect(kit.logs).toMatchObject([{ level: 'warn', message: expect.stringContaining('ignored') }])
  })

  it('tells the owner of a call that run answers, after cmdPrepare', async () => {
    const seen = []
    class Watched extends pluginOf((p) => {
      p.addCmd('go', { run: () => seen.push('run') })
      p.on(Event.CMD_EXECUTE, ({ data }) => seen.push(data.commands))
    }) {
      cmdPrepare(_ctx, [{ cmd }]) {
        seen.push(`prepare ${cmd}`)
      }
    }
    await (await kitOf(Watched)).call('go')
    expect(seen).toEqual(['prepare go', [{ cmd: 'go', params: {} }], 'run'])
  })

  it('fails at once a command that nothing answers', async () => {
    const kit = await kitOf(pluginOf((p) => p.addCmd('orphan')))
    await expect(kit.call('orphan')).rejects.toThrow('Nothing answers the command orphan')
  })
})

it.each([{ run: () => 'Done' }, {}])(
  'forgets a command that is undone (%#)',
  async (definition) => {
    class Once extends BasePlugin {
      undo = this.addCmd('once', definition)
    }
    const plugin = new Once()
    const kit = await kitOf(plugin)
    expect(plugin.hasCmd('once')).toBe(true)
    plugin.undo()
    expect(plugin.hasCmd('once')).toBe(false)
    expect(() => plugin.getCmd('once')).toThrow('There is no command "once"')
    expect((await kit.prepare()).commands).toEqual([])

    await kit.close()
    await kitOf(plugin)
    expect(plugin.hasCmd('once')).toBe(true)
  },
)
