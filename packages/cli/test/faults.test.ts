import { expect, test } from 'vitest'
import { cli, plugin } from './support/cli.js'

test('F23: a fault that leaves no trace is reported, and stops no other add-on', async () => {
  const { run, given } = cli()
  await given(plugin('', { id: 'careless' }, "start() { Promise.reject('just text') }"))
  await given(
    plugin(`this.addCmd('go', { run: () => new Promise((done) => setTimeout(done, 20, 'went')) })`),
  )
  const result = await run(['call', 'go', '--json'])
  expect([result.status, result.json]).toEqual([0, { result: 'went' }])
  expect(result.stderr).toContain('just text')
})

test('F04: a secret that an add-on prints itself is masked', async () => {
  const { run, given } = cli()
  await given(
    plugin(`const key = this.addOption('key', 'text', { secret: true, env: 'SAMPLE_KEY' })
      this.addCmd('print', { run: () => console.log({ key: key.value }) })`),
  )
  const { stderr } = await run(['call', 'print'], { env: { SAMPLE_KEY: 'sk-12345' } })
  expect(stderr).toContain("{ key: '********' }")
})
