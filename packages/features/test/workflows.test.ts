import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { MODEL_POINT, type ModelRequest } from '@addons/core/internal'
import { allFeatures } from '@addons/features/all'
import { background } from '@addons/features/background'
import {
  getRun,
  listRuns,
  listWorkflows,
  resumeWorkflow,
  runWorkflow,
} from '@addons/features/workflows'
import { createHost, type HostOptions, memoryStorage } from '@addons/host'
import { BasePlugin } from '@addons/plugin'
import fc from 'fast-check'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { stringify } from 'yaml'
import { addonDir, tempDir } from '../../../test/support/files.js'
import { eventually } from '../../../test/support/time.js'

const step = (id: string, more: object = {}) => ({ id, subagent: 'worker', prompt: id, ...more })
const folder = (files: Record<string, string>, fields = {}) =>
  addonDir(
    { id: 'flows', ...fields },
    {
      'index.ts': `import { BasePlugin } from '@addons/plugin'\nexport default class extends BasePlugin {}`,
      ...files,
    },
  )
const flow = (steps: object[], more: object = {}) =>
  folder({ 'workflows/flow.yaml': stringify({ name: 'flow', steps, ...more }) })
const statuses = (run: { steps: Record<string, { status: string }> }) =>
  Object.values(run.steps).map(({ status }) => status)

/** A host whose model answers `<prompt>`, fails on "fail", and holds "slow…" until it is released. */
async function open(dir?: string, options: HostOptions = {}) {
  const asked: string[] = []
  const held = new Map<string, () => void>()
  class Staff extends BasePlugin {
    constructor() {
      super()
      this.addSubagent({ name: 'worker', description: 'Works', systemPrompt: 'Work.', tools: [] })
      this.contribute(MODEL_POINT, { name: 'echo' }, async function* ({ messages }: ModelRequest) {
        const prompt = String(messages.at(-1)?.content)
        asked.push(prompt)
        if (prompt === 'fail') throw new Error('The model broke')
        if (prompt.startsWith('slow')) await new Promise<void>((go) => held.set(prompt, go))
        yield { type: 'text', text: `<${prompt}>` }
      })
    }
  }
  const features = [...allFeatures(), ...(options.features ?? [])]
  const host = await createHost({ defaults: { model: 'echo/any' }, log() {}, ...options, features })
  onTestFinished(() => {
    for (const go of held.values()) go()
    return host.close()
  })
  await host.add(Staff, { manifest: { id: 'staff' } })
  if (dir) await host.add(class extends BasePlugin {}, { dir })
  const reached = (prompt: string) => eventually(() => expect(asked).toContain(prompt))
  return { host, asked, held, reached }
}

describe('installing', () => {
  test('one error lists every fault with its place, and nothing is installed', async () => {
    const { host } = await open(undefined, { home: tempDir() })
    const dir = folder({
      'workflows/a.yaml': `name: a
max_concurrency: 99
steps:
  - { id: one, subagent: w, prompt: "{{steps.two.output}} {{inputs.nope}}" }
  - { id: two, subagent: w, prompt: x, depends_on: [two, ghost], gates: human }
  - { id: one, prompt: "{{steps.one}}", timeout: soon }
`,
      'workflows/b.yml': 'name: [',
      'workflows/c.yml': stringify({ name: 'a', steps: [] }),
    })
    const error = await host.install(dir).catch((thrown) => thrown)
    expect(error.code).toBe('E_WORKFLOW_INVALID')
    for (const fault of [
      'a.yaml:2:18: max_concurrency must be',
      'a.yaml:4:37: steps[0].prompt uses the step "two"',
      'names no input: "nope"',
      'steps[1].depends_on makes a cycle',
      'names no step: "ghost"',
      'did you mean "gate"',
      'steps[2].id repeats',
      'a.yaml:6:5: steps[2].subagent is missing',
      'has {{steps.one}}',
      'steps[2].timeout must be',
      'b.yml:1:',
      'steps must list a step',
      'name is also that of workflows/a.yaml',
    ])
      expect(error.message).toContain(fault)
    expect(host.list().map(({ id }) => id)).toEqual(['staff'])
  })

  test('files are read as people save them, and doctor finds a later fault', async () => {
    const { host } = await open(undefined, { home: tempDir() })
    const text = `\ufeff${stringify({ name: 'flow', steps: [step('a')] }).replaceAll('\n', '\r\n')}`
    const dir = folder({ 'workflows/Flow.YML': text, 'workflows/._Flow.yml': '\0' })
    await host.install(dir, { link: true, enable: true })
    expect((await runWorkflow(host, 'flows/flow')).output).toBe('<a>')
    const file = join(dir, 'workflows/Flow.YML')
    writeFileSync(file, readFileSync(file, 'utf8').replace('prompt', 'promt'))
    expect(await host.doctor()).toContainEqual(expect.objectContaining({ check: 'files' }))
    await host.reload('flows')
    expect(await listWorkflows(host)).toEqual([])
  })

  test('any other YAML is refused with its place', async () => {
    const { host } = await open(undefined, { home: tempDir() })
    const odd = fc.dictionary(fc.constantFrom('id', 'prompt', 'depends_on', 'gate'), fc.jsonValue())
    const files = fc.oneof(
      fc.jsonValue(),
      fc.record({ steps: fc.array(odd), inputs: fc.jsonValue() }),
    )
    const samples = fc.sample(files, { seed: 1, numRuns: 100 })
    const dir = folder(
      Object.fromEntries(samples.map((each, at) => [`workflows/${at}.yml`, JSON.stringify(each)])),
    )
    const { message } = await host.install(dir).catch((thrown) => thrown)
    for (const at of samples.keys()) expect(message).toMatch(new RegExp(`/${at}\\.yml:\\d+:\\d+: `))
  })
})

describe('running', () => {
  test('values are inserted as text in one pass, and each step reports a NodeResponse', async () => {
    const first = step('first-step', { prompt: '{{inputs.text}} {{ inputs.data }}' })
    const last = step('__proto__', {
      prompt: '{{steps.first-step.output}}',
      depends_on: 'first-step',
    })
    const inputs = [
      { name: 'text', required: true },
      { name: 'data', default: { n: 0 } },
    ]
    const { host, asked } = await open(flow([first, last], { inputs }))
    await expect(runWorkflow(host, 'flow')).rejects.toMatchObject({ code: 'E_WORKFLOW_INPUTS' })
    await expect(runWorkflow(host, 'flow', { txt: 1 })).rejects.toThrow('no input "txt"')
    expect(asked).toEqual([])
    const prompt = '$& {{inputs.data}} {"n":0}'
    const run = await runWorkflow(host, 'flow', { text: '$& {{inputs.data}}' })
    expect(run.output).toBe(`<<${prompt}>>`)
    expect(run.steps['first-step']).toMatchObject({
      status: 'succeeded',
      inputs: { prompt },
      outputs: { output: `<${prompt}>` },
      process_data: { subagent: 'worker', attempts: 1 },
    })
  })

  test('a step starts as soon as its own dependencies end, within max_concurrency', async () => {
    const after = { depends_on: ['a'] }
    const steps = [step('slow1'), step('a'), step('slow2', after), step('b', after)]
    const { host, asked, held, reached } = await open(flow(steps, { max_concurrency: 2 }))
    const running = runWorkflow(host, 'flow')
    await reached('slow2')
    expect(asked).toEqual(['slow1', 'a', 'slow2'])
    held.get('slow2')?.()
    await reached('b')
    held.get('slow1')?.()
    expect((await running).status).toBe('succeeded')
  })

  test('a failure or time-out stops its dependants only', async () => {
    const { host } = await open(
      flow([
        step('fail'),
        step('slow', { timeout: 0.05 }),
        step('a', { depends_on: ['fail'] }),
        step('b', { depends_on: ['slow'] }),
        step('c', { depends_on: ['b'] }),
        step('free'),
      ]),
    )
    const run = await runWorkflow(host, 'flow')
    expect(statuses(run)).toEqual([
      'failed',
      'timed_out',
      'skipped',
      'skipped',
      'skipped',
      'succeeded',
    ])
    expect(run).toMatchObject({ status: 'failed', output: null })
    expect(run.steps.fail?.error?.message).toContain('The model broke')
  })

  test('an unknown subagent is found before any step runs', async () => {
    const { host, asked } = await open(flow([step('a'), step('b', { subagent: 'ghost' })]))
    await expect(runWorkflow(host, 'flow')).rejects.toMatchObject({ code: 'E_SUBAGENT_UNKNOWN' })
    expect([asked, await listRuns(host)]).toEqual([[], []])
  })

  test('a gate waits, then is edited or rejected, by the definition that the run began with', async () => {
    const dir = flow([
      step('free'),
      step('send', { gate: 'human' }),
      step('z', { depends_on: 'send' }),
    ])
    const { host, asked } = await open(dir)
    const run = await runWorkflow(host, 'flow')
    expect([run.status, ...statuses(run)]).toEqual(['waiting', 'succeeded', 'waiting', 'pending'])
    const rejected = await runWorkflow(host, 'flow', {}, { gate: () => ({ action: 'reject' }) })
    expect(statuses(rejected)).toEqual(['succeeded', 'rejected', 'skipped'])
    writeFileSync(join(dir, 'workflows/flow.yaml'), 'gone')
    await resumeWorkflow(host, run.id, { gate: () => ({ action: 'edit', prompt: 'other' }) })
    expect(asked).toEqual(['free', 'free', 'other', 'z'])
  })

  test('run_workflow exists only while a workflow does, and disabling stops a run', async () => {
    const { host, asked, reached } = await open()
    const offered = () => host.commands().some(({ name }) => name === 'run_workflow')
    expect(offered()).toBe(false)
    const steps = [step('a', { prompt: '{{inputs.x}}' }), step('b', { depends_on: 'a' })]
    await host.add(class extends BasePlugin {}, { dir: flow(steps, { inputs: [{ name: 'x' }] }) })
    expect(await host.call('run_workflow', { name: 'flow', inputs: { x: 'hi' } })).toBe('<b>')
    const running = runWorkflow(host, 'flow', { x: 'slow' }).catch((error) => error.code)
    await reached('slow')
    await host.disable('flows')
    expect([await running, offered()]).toEqual(['E_WORKFLOW_DISABLED', false])
    const stopped = (await listRuns(host)).find(({ status }) => status === 'cancelled')
    await expect(resumeWorkflow(host, String(stopped?.id))).rejects.toThrow('flows is disabled')
    expect(asked).toEqual(['hi', 'b', 'slow'])
  })

  test('one host at a time has a run, and the leader takes up an interrupted one', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
    onTestFinished(() => void vi.useRealTimers())
    const storage = memoryStorage()
    const dir = flow([step('a'), step('slow', { depends_on: 'a' })])
    const first = await open(dir, { storage })
    const running = runWorkflow(first.host, 'flow').catch((error) => error.code)
    await first.reached('slow')
    const second = await open(dir, { storage, features: [background()] })
    const id = String((await listRuns(second.host))[0]?.id)
    await expect(resumeWorkflow(second.host, id)).rejects.toMatchObject({ code: 'E_BUSY' })
    const closing = first.host.close()
    expect(await running).toBe('E_CANCELLED')
    first.held.get('slow')?.()
    await closing
    vi.advanceTimersByTime(2000)
    await second.reached('slow')
    second.held.get('slow')?.()
    await eventually(async () => expect((await getRun(second.host, id)).output).toBe('<slow>'))
    expect(second.asked).toEqual(['slow'])
  })

  test('old runs are pruned, but not one that waits', async () => {
    vi.useFakeTimers({ toFake: ['Date'] })
    onTestFinished(() => void vi.useRealTimers())
    const { host } = await open(flow([step('a', { gate: 'human' })]))
    const approve = () => runWorkflow(host, 'flow', {}, { gate: () => ({ action: 'approve' }) })
    const waiting = await runWorkflow(host, 'flow')
    await approve()
    vi.setSystemTime(Date.now() + 31 * 86_400_000)
    const fresh = await approve()
    expect((await listRuns(host)).map(({ id }) => id)).toEqual([fresh.id, waiting.id])
  })
})
