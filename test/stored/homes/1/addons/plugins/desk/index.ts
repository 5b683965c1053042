import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { BasePlugin } from '@addons/plugin'
import { createSchedule, createWatch, startGoalLoop } from '@addons/plugin/goals'
import { supervise } from '@addons/plugin/supervise'

export default class Desk extends BasePlugin {
  greeting = this.addOption('greeting', 'text', { value: 'Hello' })
  token = this.addOption('token', 'text', { secret: true })
  engine = supervise(this, () => {})
  receipt?: Promise<string>

  constructor() {
    super()
    const commands = {
      token: () => this.token.value,
      jot: () => writeFile(join(this.dataDir, 'note.txt'), `${this.greeting.value}\r\n`),
      note: () => readFile(join(this.dataDir, 'note.txt'), 'utf8'),
      draw: () => this.saveMedia(Uint8Array.of(0, 13, 10, 255), 'image/png', { of: 'a dot' }),
      plan: () => this.plan(),
      run_engine: () => this.engine.start(),
      engine: () => this.engine.status(),
      receipt: () => this.receipt,
    }
    for (const [name, run] of Object.entries(commands))
      this.addCmd(name, { instruction: name, run })
    this.addCmd('unseen', { instruction: 'Work unseen.', hidden: true, run: () => 'done' })
    this.addSubagent({ name: 'writer', description: 'Writes', systemPrompt: 'Write.', tools: [] })
    this.addVerifier('never', () => false)
    this.addChannel({
      run: async ({ receive, signal }) => {
        this.receipt = receive({
          id: 'm1',
          text: 'Ring',
          userId: 'ada',
          channelId: 'door',
          reply() {},
        })
        await new Promise((resolve) => signal.addEventListener('abort', resolve))
      },
    })
  }

  async plan(): Promise<void> {
    const cron = '0 9 * * MON'
    await createSchedule(this, { id: 'weekly', cron, timezone: 'Europe/Warsaw', command: 'jot' })
    await createWatch(this, { id: 'post', verifier: 'never', args: { box: 7 }, interval: '1h' })
    await startGoalLoop(this, {
      id: 'tidy',
      goal: 'A tidy desk',
      prompt: 'Tidy.',
      verifier: 'never',
      cron,
    })
  }
}
