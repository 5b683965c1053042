import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { cli, plugin } from './support/cli.js'

test("an add-on gets the bundled copy of our packages, and the host's installed libraries", async () => {
  const { json, given } = cli()
  await given(
    plugin(`this.addCmd('copies', { run: async () => {
      const { AddonError } = await import('@addons/core')
      const { parseJson } = await import('@addons/core/internal/json')
      const { z } = await import('zod')
      const error = await parseJson(Buffer.from('{,'), { code: 'E_USAGE' }).catch((error) => error)
      return { same: error instanceof AddonError, stack: error.stack, parsed: z.number().parse(1) }
    } })`),
  )
  const { result } = await json(['call', 'copies'])
  expect(result).toEqual({ same: true, stack: expect.stringMatching(/cli.dist/), parsed: 1 })
  expect(result.stack).not.toMatch(/core.dist/)
})

test('the notices cover the packages that a bundled library has inlined', () => {
  const notices = readFileSync(new URL('../dist/NOTICES.txt', import.meta.url), 'utf8')
  expect(notices).toMatch(/^ajv 8[\d.]+\n\nThe MIT License/m)
})
