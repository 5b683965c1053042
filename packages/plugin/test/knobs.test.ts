import { BasePlugin } from '@addons/plugin'
import { Knobs } from '@addons/plugin/knobs'
import { DecisionLog, renderHtml, telemetry } from '@addons/plugin/telemetry'
import { testPlugin } from '@addons/plugin/testkit'
import { expect, onTestFinished, test } from 'vitest'

class Fleet extends BasePlugin {
  knobs = new Knobs(this, {
    prefix: 'fleet',
    knobs: {
      margin: { kind: 'int', value: 30, min: 0, max: 100 },
      risk: { kind: 'float', value: 1 },
      mining: { kind: 'bool', value: true },
      route: { kind: 'choice', value: 'Near', choices: ['Near', 'Far'] },
    },
    presets: { bold: { margin: 5 }, idle: { mining: false } },
  })
}

async function open() {
  const kit = await testPlugin(Fleet)
  onTestFinished(() => kit.close())
  return kit
}

test.each([
  ['margin', '15', 15],
  ['margin', 900, 100],
  ['margin', '-4', 0],
  ['risk', '1.5', 1.5],
  ['mining', 'OFF', false],
  ['route', 'far', 'Far'],
])('%s set to %o is stored as %o', async (knob, value, to) => {
  const kit = await open()
  expect(await kit.call('fleet_tune', { knob, value, reason: 'Why not' })).toMatchObject({ to })
  expect(kit.get(`fleet.${knob}`)).toBe(to)
  expect((await kit.call('fleet_knobs')).changes).toMatchObject([{ reason: 'Why not' }])
})

test.each([
  ['margin', 1.5],
  ['margin', ''],
  ['mining', 'ture'],
  ['route', 'Mars'],
  ['constructor', 1],
])('%s set to %o is refused', async (knob, value) => {
  const kit = await open()
  await expect(kit.call('fleet_tune', { knob, value })).rejects.toThrow(/must be|one of/)
  expect((await kit.call('fleet_knobs')).changes).toEqual([])
})

test('presets do not stack, and are listed when none is named', async () => {
  const kit = await open()
  await kit.call('fleet_preset', { name: 'bold' })
  const values = await kit.call('fleet_preset', { name: 'idle' })
  expect(values).toEqual({ margin: 30, risk: 1, mining: false, route: 'Near' })
  expect(Object.keys(await kit.call('fleet_preset'))).toEqual(['bold', 'idle'])
  await expect(kit.call('fleet_preset', { name: 'toString' })).rejects.toThrow('no preset')
})

test.each([
  { knobs: { size: { value: 1 } } },
  { knobs: { size: { kind: 'int', value: 1, lo: 0 } } },
  { knobs: { size: { kind: 'int', value: 1, min: 2 } } },
  { knobs: { size: { kind: 'int', value: 1 } }, presets: { big: { sise: 2 } } },
  { knobs: { size: { kind: 'int', value: 1, max: 5 } }, presets: { big: { size: 9 } } },
])('%j is refused when declared', (definition) => {
  expect(() => new Knobs(new BasePlugin(), { prefix: 'box', ...definition })).toThrow(
    expect.objectContaining({ code: 'E_DECLARATION_INVALID' }),
  )
})

test('a decision log keeps the latest', () => {
  const log = new DecisionLog(2)
  for (const action of ['a', 'b', 'c']) log.record(action)
  expect(log.entries().map(({ action }) => action)).toEqual(['b', 'c'])
  expect([log.entries(1).length, log.entries(0).length]).toEqual([1, 0])
})

test('the panel shows every value as text', () => {
  const text = '<img src=x>'
  const decisions = new DecisionLog()
  decisions.record(text, text, { [text]: text })
  const envelope = telemetry({
    status: text,
    metrics: { [text]: false, count: 0 },
    hints: [text],
    decisions,
    sections: [{ title: text, columns: [text], rows: [[{ text }]] }],
    extra: 1,
  })
  const panel = String(renderHtml(envelope, { title: text }))
  expect(envelope.extra).toBe(1)
  expect(panel).not.toContain('<img')
  expect(panel.match(/&lt;img/g)).toHaveLength(11)
  expect(panel).toMatch(/<dd>false<.*<dd>0</)
})
