import { fork } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { addonDir, tempDir } from '../../../test/support/files.js'
import { hasPostgres, startPostgres } from '../../../test/support/postgres.js'
import { eventually } from '../../../test/support/time.js'

const script = fileURLToPath(new URL('machines-host.mjs', import.meta.url))

async function machine(url) {
  const env = { ...process.env, ADDONS_SECRET_KEY: 'one key for all' }
  const child = fork(script, [url, tempDir()], { env, execArgv: [] })
  const exited = once(child, 'exit')
  const kill = () => child.kill('SIGKILL') && exited
  onTestFinished(async () => void (await kill()))
  await Promise.race([once(child, 'message'), exited.then(() => expect.fail('It did not start'))])
  const waiting = []
  child.on('message', ({ id, result, error }) =>
    error ? waiting[id].reject(new Error(error)) : waiting[id].resolve(result),
  )
  const ask = (action, ...args) =>
    new Promise((resolve, reject) => {
      child.send({ id: waiting.push({ resolve, reject }) - 1, action, args })
    })
  return { pid: child.pid, ask, kill }
}

const release = (version, log) =>
  addonDir(
    { version },
    {
      'index.ts': `import { appendFileSync } from 'node:fs'
import { BasePlugin } from '@addons/plugin'
import { createSchedule } from '@addons/plugin/goals'
export default class extends BasePlugin {
  token = this.addOption('token', 'text', { secret: true, value: '' })
  constructor() {
    super()
    const params = [{ name: 'job', type: 'str', required: true }]
    this.addCmd('show', { instruction: 'Show.', run: () => '${version}' + this.token.value })
    this.addCmd('work', { instruction: 'Work.', params, run: ({ job }) =>
      appendFileSync(${JSON.stringify(log)}, job + ' ' + process.pid + '\\n') })
    this.addCmd('plan', { instruction: 'Plan.', params, run: ({ job }) =>
      createSchedule(this, { id: job, at: new Date(Date.now() + 1000), command: 'work', args: { job } }) })
  }
}`,
    },
  )

test.skipIf(!hasPostgres)(
  'three hosts share add-ons, settings, messages and schedules, through a kill and a restart',
  async ({ annotate }) => {
    const database = await startPostgres()
    onTestFinished(() => database.stop())
    const log = join(tempDir({ log: '' }), 'log')
    const runs = () =>
      readFileSync(log, 'utf8')
        .match(/\S+ \d+/g)
        ?.map((run) => run.split(' ')) ?? []
    const hasRun = (...jobs) => eventually(() => expect(runs().map(([job]) => job)).toEqual(jobs))
    let hosts = await Promise.all([1, 2, 3].map(() => machine(database.url)))
    const reaches = async (what, text) => {
      const start = performance.now()
      await Promise.all(
        hosts.map(({ ask }) =>
          eventually(async () => expect(await ask('call', 'show')).toBe(text)),
        ),
      )
      await annotate(
        `${what} was in use on every host after ${Math.round(performance.now() - start)} ms`,
      )
    }

    await hosts[0].ask('install', release('1.0.0', log))
    await reaches('An install', '1.0.0')
    await hosts[1].ask('set', 'sample', 'token', '-secret')
    await reaches('A setting', '1.0.0-secret')
    await hosts[2].ask('emit', 'hello')
    await hosts[0].ask('call', 'plan', { job: 'first' })
    await hasRun('first')
    for (const { ask } of hosts) expect(await ask('heard')).toEqual(['hello'])

    const leader = hosts.find(({ pid }) => pid === Number(runs()[0][1]))
    await leader.ask('call', 'plan', { job: 'after-kill' })
    await leader.kill()
    hosts = hosts.filter((host) => host !== leader)
    await hasRun('first', 'after-kill')

    await hosts[0].ask('call', 'plan', { job: 'after-restart' })
    await database.restart()
    await hasRun('first', 'after-kill', 'after-restart')
    await hosts[1].ask('install', release('2.0.0', log))
    await reaches('An update after the restart', '2.0.0-secret')
    expect(runs()).toHaveLength(3)
  },
)
