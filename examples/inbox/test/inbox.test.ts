import assert from 'node:assert/strict'
import { type TestContext, test } from 'node:test'
import { listSchedules, listWatches } from '@addons/features/goals'
import { type Step, type TestHost, testHost } from '@addons/features/testkit'
import { Inbox } from '../src/index.js'
import type { Item } from '../src/items.js'

const MINUTE = 60_000

async function open(t: TestContext, app = {}): Promise<TestHost> {
  t.mock.timers.enable({ apis: ['setTimeout', 'setInterval', 'Date'], now: Date.UTC(2030, 0) })
  const dir = new URL('..', import.meta.url)
  const host = await testHost(Inbox, { dir, app, clock: t.mock.timers })
  t.after(() => host.close())
  return host
}

const add = (host: TestHost, text: string) => host.call('inbox_add', { text }) as Promise<Item>
const sent = (host: TestHost, topic: string) => host.messages.filter((one) => one.topic === topic)
const file = ({ id }: Item): Step => ({
  calls: [{ name: 'inbox_file', args: { id, folder: 'do' } }],
})

test('with no model, the sweeper flags an item as soon as the knobs say', async (t) => {
  const host = await open(t, { model: '' })
  host.bus.emit('board.added', { title: 'Fix <br>' })
  await host.advance(10 * MINUTE)
  assert.equal(sent(host, 'inbox.overdue').length, 0)

  await host.call('inbox_preset', { name: 'on-call' })
  await host.advance(5 * MINUTE)
  assert.equal(sent(host, 'inbox.overdue').length, 1)
  assert.match((await host.view('panel')).html, /Fix &lt;br&gt;<\/td><td>Overdue.*on-call/s)
  await assert.rejects(host.call('inbox_zero'), /Choose a model/)
})

test('the briefing passes what one run of the subagent found to the next', async (t) => {
  const host = await open(t)
  await add(host, 'Pay the rent')
  host.script([{ calls: [{ name: 'inbox_list' }] }, 'The rent is due.', 'Pay it first.'])
  assert.match(
    JSON.stringify(await host.call('run_workflow', { name: 'briefing' })),
    /Pay it first/,
  )
  assert.match(JSON.stringify(host.requests[1]), /Pay the rent/)
  assert.match(JSON.stringify(host.requests[2]), /The rent is due/)
})

test('the goal loop follows the skill, and retires when the inbox is empty', async (t) => {
  const host = await open(t)
  const [rent, call] = [await add(host, 'Pay the rent'), await add(host, 'Call Ada')]
  const skill = { calls: [{ name: 'load_skill', args: { name: 'inbox/triage' } }] }
  host.script([skill, file(rent), 'One is left.', file(call), 'All filed.'])
  await host.call('inbox_zero')

  await host.advance(11 * MINUTE)
  assert.match(JSON.stringify(host.requests[1]), /When in doubt/)
  assert.equal(sent(host, 'inbox.emptied').length, 0)

  await host.advance(60 * MINUTE)
  assert.equal(sent(host, 'inbox.emptied').length, 1)
  assert.equal(host.requests.length, 5)
  const jobs = [...(await listWatches(host)), ...(await listSchedules(host))]
  assert.equal(jobs.filter(({ status }) => status === 'active').length, 0)
})

test('after disable nothing fires: no schedule, watch, route, engine or listener', async (t) => {
  const host = await open(t)
  await add(host, 'Pay the rent')
  await host.call('inbox_tune', { knob: 'patience', value: 5 })
  await host.call('inbox_zero')
  await host.advance(MINUTE)

  await host.disable('inbox')
  await host.settle()
  const watches = await listWatches(host)
  host.bus.emit('board.added', { title: 'Unheard' })
  await host.advance(60 * MINUTE)
  assert.equal(host.requests.length, 0)
  assert.deepEqual(await listWatches(host), watches)
  assert.equal(sent(host, 'inbox.overdue').length, 0)
  await assert.rejects(host.fetch('/items'), { code: 'E_NOT_FOUND' })

  // All of it was due, as enabling shows.
  host.script(['Not now.'])
  await host.enable('inbox')
  await host.advance(MINUTE)
  assert.equal(host.requests.length, 1)
  assert.equal(sent(host, 'inbox.overdue').length, 1)
  assert.equal(((await (await host.fetch('/items')).json()) as Item[]).length, 1)
})
