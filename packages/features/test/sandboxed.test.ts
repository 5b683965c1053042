import { MODEL_POINT } from '@addons/core/internal'
import { allFeatures } from '@addons/features/all'
import { background } from '@addons/features/background'
import { listSkills } from '@addons/features/skills'
import { runWorkflow } from '@addons/features/workflows'
import { createHost } from '@addons/host'
import { BasePlugin } from '@addons/plugin'
import { describe, expect, onTestFinished, test } from 'vitest'
import { addonDir } from '../../../test/support/files.js'
import { hasSandbox } from '../../../test/support/sandbox.js'
import { eventually } from '../../../test/support/time.js'

/** It has things to reach for, and a model that answers with the commands that it was offered. */
class Other extends BasePlugin {
  constructor() {
    super()
    this.addCmd('theirs', { run: () => 1 })
    this.addChatCommand('secret', { description: 'Tells', run: () => 'tweet' })
    this.addSubagent({ name: 'boss', description: 'Rules', systemPrompt: '', tools: ['theirs'] })
    this.contribute(MODEL_POINT, { name: 'echo' }, async function* ({ tools }) {
      yield { type: 'text', text: `offered: ${tools.map(({ name }) => name).sort()}` }
      yield { type: 'finish', reason: 'stop' }
    })
  }
}

async function open(body, files = {}) {
  const host = await createHost({
    env: {},
    log() {},
    defaults: { model: 'echo/1' },
    features: [background(), ...allFeatures()],
  })
  onTestFinished(() => host.close())
  await host.add(Other, { manifest: { id: 'other' } })
  const source = `import { BasePlugin } from '@addons/plugin'
    import { supervise } from '@addons/plugin/supervise'
    export default class extends BasePlugin {
      constructor() {
        super()
        this.addCmd('exit', { run: () => process.exit() })
        ${body}
      }
    }`
  const dir = addonDir({ permissions: {} }, { 'index.ts': source, ...files })
  await host.install(dir, { enable: true })
  expect(host.list().find(({ id }) => id === 'sample').sandboxed).toBe(true)
  return host
}

const crash = (host) =>
  expect(host.call('exit')).rejects.toMatchObject({ code: 'E_SANDBOX_CRASHED' })

describe.skipIf(!hasSandbox)('a sandboxed add-on', () => {
  test('has a channel, which reaches only its own unless it is unbound, and outlives a crash', async () => {
    const host = await open(`let connection
      this.addChatCommand('mine', { description: 'Mine', run: () => 'my own' })
      this.on('input.begin', ({ ctx }) => { if (ctx.input === 'swap') ctx.input = '/secret' })
      this.addChannel({ run: (given) => new Promise((resolve) => { connection = given; given.signal.onabort = resolve }) })
      this.addCmd('say', { params: [{ name: 'text', type: 'str' }], async run({ text }) {
        const sent = []
        await connection.receive({ text, userId: 'ada', channelId: 'x', reply: (part) => sent.push(part) })
        return sent.join()
      } })`)
    await host.settings.set('sample', 'allowed_users', 'ada')
    const say = (text) => host.call('say', { text })
    await eventually(async () => expect(await say('hi')).toBe('offered: exit,say'))
    expect([await say('/mine'), await say('/secret')]).toEqual([
      'my own',
      '/secret cannot be used here.',
    ])
    expect(await say('swap')).toBe('offered: exit,say')
    await crash(host)
    await host.settings.set('app', 'policy_unbound', ['sample'])
    await eventually(async () => expect(await say('hi')).toContain('theirs'))
    expect(await say('/secret')).toBe('tweet')
  })

  test('has an engine, which runs again after a crash of its process', async () => {
    const host =
      await open(`const work = (signal) => new Promise((resolve) => { signal.onabort = resolve })
      const engine = supervise(this, work, { autostart: true })
      this.addCmd('status', { run: () => engine.status() })
      this.addCmd('stop', { run: () => engine.stop() })`)
    const becomes = (status) =>
      eventually(async () => expect(await host.call('status')).toMatchObject(status))
    await becomes({ running: true, crashes: 0 })
    await crash(host)
    await becomes({ running: true, crashes: 1 })
    await host.reload('sample')
    await becomes({ running: true })
    const { events } = await host.call('status')
    expect(events.filter(({ type }) => type === 'crashed')).toHaveLength(1)
    await host.call('stop')
    await becomes({ running: false, wanted: false })
  })

  test('has skills, and workflows of its own subagents unless it is unbound', async () => {
    const flow = (name) =>
      JSON.stringify({ name, steps: [{ id: 'a', subagent: name, prompt: 'Go' }] })
    const host = await open(
      "this.addSubagent({ name: 'worker', description: 'Works', systemPrompt: '', tools: ['exit', 'theirs'] })",
      {
        'workflows/worker.yaml': flow('worker'),
        'workflows/boss.yaml': flow('boss'),
        'skills/tidy/SKILL.md': '---\nname: tidy\ndescription: Tidies up.\n---\nTidy up.\n',
      },
    )
    expect(listSkills(host).map(({ name }) => name)).toEqual(['tidy'])
    expect((await runWorkflow(host, 'worker', {})).output).toBe('offered: exit')
    await expect(runWorkflow(host, 'boss', {})).rejects.toMatchObject({
      code: 'E_PERMISSION_DENIED',
    })
    const ada = await host.tenant('ada')
    await ada.enable(['sample', 'other'])
    await ada.settings.set('app', 'policy_unbound', ['sample'])
    await expect(runWorkflow(ada, 'boss', {})).rejects.toMatchObject({
      code: 'E_PERMISSION_DENIED',
    })
    await host.settings.set('app', 'policy_unbound', ['sample'])
    for (const tenant of [host, ada])
      expect((await runWorkflow(tenant, 'boss', {})).output).toBe('offered: theirs')
    expect(await host.doctor()).toEqual([])
  })
})
