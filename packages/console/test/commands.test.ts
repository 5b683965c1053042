import { BasePlugin } from '@addons/plugin'
import { describe, expect, test } from 'vitest'
import { hasBrowser, openConsole, openPage, violations } from './support/browser.js'

async function open(extra = 0) {
  const done = []
  class Desk extends BasePlugin {
    key = this.addOption('key', 'text', { secret: true })
    constructor() {
      super()
      this.addCmd('greet', {
        instruction: 'Greet a person by name.',
        effect: 'read',
        params: [
          { name: 'name', type: 'str', required: true, description: 'Who to greet.' },
          { name: 'times', type: 'int' },
        ],
        run: ({ name, times = 1 }) => `<b>Hello</b>, ${name}${'!'.repeat(times)}`,
      })
      this.addCmd('wipe', { effect: 'destructive', run: () => void done.push('wiped') })
      this.addCmd('echo_key', { run: () => ({ key: this.key.value }) })
      this.addCmd('wait', {
        run: (_, { progress, signal }) => {
          progress(1, 2, 'Halfway')
          return new Promise((resolve) => {
            signal.addEventListener('abort', () => resolve(done.push('cancelled')))
          })
        },
      })
      for (let count = 0; count < extra; count++)
        this.addCmd(`extra_${count}`, { run: () => count })
    }
  }
  const opened = await openConsole({ builtins: [] })
  await opened.host.add(Desk, { manifest: { id: 'desk', name: 'Desk' } })
  const run = async (json) =>
    (await opened.api('commands/run', { json: { addon: 'desk', ...json } })).text()
  return { ...opened, run, done }
}

test('a destructive command runs only when confirmed', async () => {
  const { run, done } = await open()
  expect(await run({ name: 'wipe' })).toContain('is destructive')
  expect(done).toEqual([])
  await run({ name: 'wipe', confirmed: true })
  expect(done).toEqual(['wiped'])
})

test('a secret in a result is masked', async () => {
  const { host, run } = await open()
  await host.settings.set('desk', 'key', 'sk-"private"')
  const answer = await run({ name: 'echo_key' })
  expect(answer).toContain('********')
  expect(answer).not.toContain('private')
})

test('bytes in a result are shown by their number', async () => {
  const { host, run } = await open()
  const scanner = new (class extends BasePlugin {})()
  scanner.addCmd('scan', { run: () => ({ page: new Uint8Array(5000) }) })
  await host.add(scanner, { manifest: { id: 'scanner' } })
  expect(await run({ addon: 'scanner', name: 'scan' })).toContain('[5000 bytes]')
})

describe.skipIf(!hasBrowser)('in a browser', () => {
  const click = (page, name) => page.getByRole('button', { name, exact: true }).click()

  test('runs a command from its form and from JSON, confirms and cancels', async () => {
    const { server, done } = await open()
    const page = await openPage(server, '/commands')
    await click(page, 'Try greet')
    await click(page, 'Run')
    await page.getByRole('alert').getByText('name').first().waitFor()
    await page.getByLabel('name', { exact: true }).fill('Ada')
    await page.getByLabel('times').fill('2')
    await click(page, 'Run')
    await page.getByText('<b>Hello</b>, Ada!!').waitFor()
    expect(await violations(page)).toEqual([])
    await click(page, 'Edit as JSON')
    const json = page.getByLabel('Arguments as JSON')
    expect(JSON.parse(await json.inputValue())).toEqual({ name: 'Ada', times: 2 })
    await json.fill('{ "name": "Bo" }')
    await click(page, 'Run')
    await page.getByText('Hello</b>, Bo!').waitFor()
    await click(page, 'Close')

    await click(page, 'Try wipe')
    await click(page, 'Run')
    expect(done).toEqual([])
    await click(page, 'Run it')
    await page.getByText('returned nothing').waitFor()
    await click(page, 'Close')

    await click(page, 'Try wait')
    await click(page, 'Run')
    await page.getByText('Halfway').waitFor()
    await click(page, 'Cancel')
    await expect.poll(() => done).toEqual(['wiped', 'cancelled'])
  })

  test('finds one command of a thousand, and still lists it when it is off', async () => {
    const { server, host } = await open(1000)
    const page = await openPage(server, '/commands')
    await page.getByLabel('Search commands').fill('extra_999')
    await page.getByRole('switch', { name: 'extra_999' }).click()
    await expect.poll(() => host.commands().length).toBe(1003)
    await page.reload()
    await page.getByLabel('Search commands').fill('extra_999')
    await page.getByRole('switch', { name: 'extra_999', checked: false }).waitFor()
    expect(await violations(page)).toEqual([])
  })
})
