import { expect, onTestFinished, test } from 'vitest'
import { hasPostgres, startPostgres } from '../../../test/support/postgres.js'
import { cli, plugin } from './support/cli.js'

test.skipIf(!hasPostgres)('an imported home runs on another machine, with its secret', async () => {
  const database = await startPostgres()
  onTestFinished(() => database.stop())
  const env = { ADDONS_DATABASE_URL: database.url, ADDONS_SECRET_KEY: 'one key for all' }
  const [first, second] = [cli(), cli()]
  const dir = plugin(`const token = this.addOption('token', 'text', { secret: true })
    this.addCmd('measure', { run: () => token.value.length })`)
  await first.run(['install', dir, '--enable', '--yes'])
  await first.run(['config', 'set', 'sample', 'token', 'twelve chars'])

  const imported = await first.run(['database', 'import', '--json'], { env })
  expect(JSON.parse(imported.stdout)).toMatchObject({ addons: ['sample'], unreadable: [] })
  const called = await second.run(['call', 'measure', '--json'], { env })
  expect(JSON.parse(called.stdout)).toEqual({ result: 12 })
})
