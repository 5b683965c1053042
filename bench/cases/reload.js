// Saves an edit to one TypeScript add-on, reloads, and calls it. The edited add-on is linked, as it
// is while its author works on it; the others are installed and pinned.
import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { digest } from '../../packages/core/dist/integrity/index.js'
import { createHost, resolvePaths } from '../../packages/host/dist/index.js'
import { range, writePlugin, writeSource } from '../in-process.js'

const command = (index, version) =>
  `this.addCmd('tool_${index}', { instruction: 'Answer.', effect: 'read', run: () => 'v${version}' })`

const extension = (index, version) => `export default function (pi: any) {
  pi.registerTool({
    name: 'tool_${index}',
    label: 'Tool',
    description: 'Answer.',
    parameters: { type: 'object', properties: {} },
    execute: async () => ({ content: [{ type: 'text', text: 'v${version}' }] }),
  })
}`

/** A contender that times `editAndCall`, which must answer with the version that it is given. */
function timed(editAndCall) {
  let version = 0
  return async () => {
    const start = performance.now()
    assert.equal(await editAndCall(++version), `v${version}`)
    return performance.now() - start
  }
}

/** Lays out a home as installing would, which for 1,000 add-ons takes longer than the case. */
async function fillHome(home, indexes) {
  const { addons, profile } = await resolvePaths(home)
  const config = { version: 1, enabled: {} }
  for (const index of indexes) {
    const dir = writePlugin(join(addons, 'plugins'), `addon_${index}`, command(index, 0))
    const file = join(dir, 'manifest.json')
    const manifest = JSON.parse(readFileSync(file))
    writeFileSync(file, JSON.stringify({ ...manifest, sha256: await digest(dir) }))
    config.enabled[manifest.id] = true
  }
  mkdirSync(profile, { recursive: true })
  writeFileSync(join(profile, 'config.json'), JSON.stringify(config))
}

async function startOurs(folder, count, cleanups) {
  const home = join(folder, 'home')
  await fillHome(home, range(count).slice(1))
  const host = await createHost({ home, env: {} })
  cleanups.push(() => host.close())
  const dir = writePlugin(folder, 'addon_0', command(0, 0))
  await host.install(dir, { enable: true, link: true })
  assert.equal(host.commands().length, count)
  return timed(async (version) => {
    writeSource(dir, command(0, version))
    await host.reload('addon_0')
    return host.call('tool_0')
  })
}

async function startPi(cwd, count, cleanups) {
  const agentDir = join(cwd, 'agent')
  // It stays offline, and looks for nothing in the real home folder.
  const settings = { PI_OFFLINE: '1', PI_CODING_AGENT_DIR: agentDir, HOME: cwd }
  for (const [name, value] of Object.entries(settings)) {
    const before = process.env[name]
    process.env[name] = value
    cleanups.push(() => {
      if (before === undefined) delete process.env[name]
      else process.env[name] = before
    })
  }
  const save = (index, version) =>
    writeFileSync(join(agentDir, 'extensions', `addon_${index}.ts`), extension(index, version))
  mkdirSync(join(agentDir, 'extensions'), { recursive: true })
  for (const index of range(count)) save(index, 0)
  const { createAgentSession, SessionManager } = await import('@earendil-works/pi-coding-agent')
  const sessionManager = SessionManager.inMemory(cwd)
  const { session } = await createAgentSession({ cwd, agentDir, sessionManager })
  cleanups.push(() => session.dispose())
  return timed(async (version) => {
    save(0, version)
    await session.reload()
    const tool = session.agent.state.tools.find(({ name }) => name === 'tool_0')
    return (await tool.execute('call', {})).content[0].text
  })
}

export default async function ({ scratch, interleave }) {
  const cleanups = []
  try {
    const peer = await startPi(join(scratch, 'pi'), 100, cleanups)
    // Whatever follows the peer finds the processor's caches cold, so both of ours follow it.
    const contenders = {
      few: await startOurs(join(scratch, 'few'), 100, cleanups),
      pi: peer,
      many: await startOurs(join(scratch, 'many'), 1000, cleanups),
      piAgain: peer,
    }
    const { few, many, pi } = await interleave(contenders, 61)
    const work = 'Reload of one edited add-on and its first call, 100 installed'
    return [
      { work, peer: 'pi', ours: few, theirs: pi, unit: 'ms' },
      {
        work: 'The same, 1,000 installed',
        peer: 'Ours at 100',
        ours: many,
        theirs: few,
        unit: 'ms',
        goal: 1 / 1.5,
      },
    ]
  } finally {
    for (const cleanup of cleanups.toReversed()) await cleanup()
  }
}
