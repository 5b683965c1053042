import { AddonError } from '@addons/core'
import { expect, test } from 'vitest'
import { hintOf } from '../src/fixes.js'
import { cli, plugin } from './support/cli.js'

const set = { action: 'set', addon: 'maps', option: 'key' }

test.each([
  [set, 'Run: addons config set maps key <value>'],
  [{ ...set, value: "it's $HOME" }, `Run: addons config set maps key 'it'\\''s $HOME'`],
  [{ ...set, value: 'swordfish', secret: true }, 'Run: addons config set maps key -'],
  [
    { ...set, addon: 'app', option: 'model' },
    'Run: addons config set app model <provider>/<model>',
  ],
  [{ action: 'rebuild-index', index: 'my notes' }, "Run: addons index rebuild 'my notes'"],
  [{ action: 'trust', addon: 'maps' }, 'Run: addons enable maps --trust'],
  [{ action: 'retry', option: 'force' }, 'Run it again with --force'],
])('%j is worded as its command', (fix, command) => {
  const error = new AddonError('E_X', 'No', { hint: 'Mind.', fixes: [fix] })
  expect(hintOf(error)).toBe(`Mind.\n${command}`)
})

test('a failed call, its JSON and doctor give the command', async () => {
  const { run, given } = cli()
  await given(
    plugin(`this.addOption('key', 'text', { required: true, secret: true, env: 'MAP_KEY' })
      this.addCmd('draw', { run: () => 1 })`),
  )
  const command = 'Run: addons config set sample key - (or set MAP_KEY)'
  const fixes = [{ action: 'set', addon: 'sample', option: 'key', secret: true, env: 'MAP_KEY' }]
  const [plain, json, doctor] = await Promise.all([
    run(['call', 'draw']),
    run(['call', 'draw', '--json']),
    run(['doctor', '--json']),
  ])
  expect(plain.stderr).toContain(`\n  ${command}\n`)
  expect(json.json.error).toMatchObject({ hint: command, fixes })
  expect(doctor.json.findings).toMatchObject([{ fix: command, fixes }])
})
