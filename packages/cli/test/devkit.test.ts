import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { cli } from './support/cli.js'

test('the devkit and its grants need the consent of the operator', async () => {
  const { home, run, json } = cli()
  const offered = async () => (await json(['commands'])).some(({ addon }) => addon === '@devkit')
  expect((await run(['devkit', 'on'])).stderr).toContain('E_CONSENT_REQUIRED')
  expect(await offered()).toBe(false)

  expect(await json(['devkit', 'on', '--yes', '--', 'coder', '--acp'])).toMatchObject({
    on: true,
    agent: { command: 'coder', args: ['--acp'] },
  })
  await json(['call', 'devkit_scaffold', '{"id":"sums"}'])
  const file = join(home, 'devkit/dev-sums/manifest.json')
  const permissions = { env: ['SUMS'] }
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), permissions }))
  expect((await run(['devkit', 'grant', 'dev-sums'])).stderr).toContain('E_CONSENT_REQUIRED')
  expect(await json(['devkit', 'grant', 'dev-sums', '--yes'])).toEqual({ permissions })

  await json(['devkit', 'off'])
  expect(await offered()).toBe(false)
})
