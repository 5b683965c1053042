import { expect, test } from 'vitest'
import { tempDir, writeFiles } from '../../../test/support/files.js'
import { cli, plugin } from './support/cli.js'

test('doctor exits with 1 only under --strict, and only on a failure', async () => {
  const { run, json, given } = cli()
  expect(await json(['doctor', '--strict'])).toMatchObject({ findings: [{ severity: 'warning' }] })
  await given(plugin(''))
  await json(['config', 'set', 'app', 'policy_deny', 'sample'])
  const [plain, strict, list] = await Promise.all([
    run(['doctor']),
    run(['doctor', '--strict', '--json']),
    json(['list']),
  ])
  expect(plain).toMatchObject({ status: 0, stdout: expect.stringContaining('none may run') })
  expect([strict.status, strict.json.findings[0].check]).toEqual([1, 'policy'])
  expect(list).toMatchObject([{ state: 'blocked', trusted: false, pin: expect.any(String) }])
})

test.each(['config.json', 'addons/.registry.json'])('a broken %s is a finding', async (file) => {
  const { home, json } = cli()
  writeFiles(home, { [file]: '{ broken' })
  expect((await json(['doctor'])).findings).toMatchObject([{ severity: 'failure', check: 'home' }])
})

test('profile use and list follow --home', async () => {
  const { json } = cli()
  const home = tempDir({ 'config.json': '{ broken' })
  await json(['profile', 'use', 'work', '--home', home])
  expect(await json(['profile', 'list', '--home', home])).toMatchObject([
    { name: 'default', dir: home },
    { name: 'work', active: true },
  ])
})
