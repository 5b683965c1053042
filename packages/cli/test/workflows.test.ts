import { allFeatures } from '@addons/features/all'
import { background } from '@addons/features/background'
import { listRuns } from '@addons/features/workflows'
import { createHost } from '@addons/host'
import { standard } from '@addons/standard'
import { expect, onTestFinished, test } from 'vitest'
import { addonDir } from '../../../test/support/files.js'
import { type Scripted, says, startScripted } from '../../../test/support/model-server.js'
import { eventually } from '../../../test/support/time.js'
import { cli } from './support/cli.js'

const RUN = ['workflow', 'run', 'brief', '{"topic":"tides"}', '--model', 'openai/test']
const env = { OPENAI_API_KEY: 'test-key' }
const silence: Scripted = () => {}

async function setUp(gate: string, ...answers: Scripted[]) {
  const { url, requests } = await startScripted(...answers)
  const addons = cli(url)
  await addons.given(
    addonDir(
      { id: 'desk' },
      {
        'index.ts': `import { BasePlugin } from '@addons/plugin'
export default class extends BasePlugin {
  constructor() {
    super()
    this.addSubagent({ name: 'writer', description: 'Writes', systemPrompt: 'Write.', tools: [] })
  }
}`,
        'workflows/brief.yaml': `name: brief
inputs: [{ name: topic, required: true }]
steps:
  - { id: find, subagent: writer, prompt: "Find {{inputs.topic}}" }
  - { id: write, subagent: writer, prompt: "Write {{steps.find.output}}", depends_on: [find], ${gate} }
`,
      },
    ),
  )
  return { ...addons, url, prompts: () => requests.map(({ body }) => body.messages.at(-1).content) }
}

async function killedInSecondStep() {
  const addons = await setUp('', says('facts'), silence, says('done'))
  const { child, ended } = addons.start(RUN, { env })
  await eventually(() => expect(addons.prompts()).toHaveLength(2))
  child.kill('SIGKILL')
  await ended
  return addons
}

test('after SIGKILL, resume repeats no finished step', async () => {
  const { json, prompts } = await killedInSecondStep()
  expect(await json(['workflow', 'resume'], { env })).toMatchObject({
    output: 'done',
    steps: { find: { outputs: { output: 'facts' } }, write: { process_data: { attempts: 2 } } },
  })
  expect(prompts()).toEqual(['Find tides', 'Write facts', 'Write facts'])
})

test('after SIGKILL, a leading host resumes the run by itself', async () => {
  const { home, url, prompts } = await killedInSecondStep()
  const host = await createHost({
    home,
    builtins: standard,
    env: { ...env, OPENAI_BASE_URL: url },
    features: [...allFeatures(), background()],
  })
  onTestFinished(() => host.close())
  await eventually(async () => expect(await listRuns(host)).toMatchObject([{ output: 'done' }]))
  expect(prompts()).toEqual(['Find tides', 'Write facts', 'Write facts'])
})

test('after SIGKILL, serve resumes the run by itself', async () => {
  const { start, json, prompts } = await killedInSecondStep()
  const { child, ended, until } = start(['serve', '--port', '0'], { env })
  expect(
    await Promise.race([until('stdout', 'http'), ended.then(({ stderr }) => stderr)]),
  ).toBeUndefined()
  await eventually(() => expect(prompts()).toHaveLength(3))
  await eventually(async () =>
    expect(await json(['workflow', 'runs'])).toMatchObject([{ output: 'done' }]),
  )
  expect(prompts()).toEqual(['Find tides', 'Write facts', 'Write facts'])
  child.kill('SIGKILL')
  await ended
})

test('with nobody to ask, a gate waits to be resumed', async () => {
  const { run, prompts } = await setUp('gate: human', says('facts'), says('done'))
  const { status, json } = await run(['--json', ...RUN], { env })
  expect([status, json.error.code, json.status]).toEqual([1, 'E_WORKFLOW_WAITING', 'waiting'])
  const resumed = await run(['workflow', 'resume', json.id, '--edit', 'Be brief'], { env })
  expect([resumed.stdout, prompts()]).toEqual(['done\n', ['Find tides', 'Be brief']])
})
