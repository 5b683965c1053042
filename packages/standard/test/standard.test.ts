import { readdirSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { readManifest } from '@addons/core/manifest'
import { createHost } from '@addons/host'
import { standard } from '@addons/standard'
import { build } from 'esbuild'
import { expect, onTestFinished, test } from 'vitest'

const source = (path) => fileURLToPath(new URL(`../src/${path}`, import.meta.url))

test('the list has every add-on once', () => {
  expect(standard.map(({ manifest }) => manifest.id).sort()).toEqual(
    readdirSync(source('addons')).sort(),
  )
})

test('importing the list loads no code of any add-on', async () => {
  const options = {
    bundle: true,
    write: false,
    metafile: true,
    packages: 'external',
    platform: 'node',
  }
  const { metafile } = await build({ entryPoints: [source('index.ts')], ...options })
  const eager = Object.entries(metafile.inputs)
    .filter(([file]) => !file.includes('/addons/') && /src\/(index|builtin|lists)/.test(file))
    .flatMap(([, { imports }]) => imports.filter(({ kind }) => kind !== 'dynamic-import'))
  expect(eager.length).toBeGreaterThan(0)
  expect(
    eager.filter(({ path }) => !/\.json$|\/lists\/|(builtin|locale\/texts)\.ts$/.test(path)),
  ).toEqual([])
})

// To record one again: vitest run packages/standard/test/standard.test.ts -u -t "<id> declares"
test.each(standard.map((builtin) => [builtin.manifest.id, builtin]))(
  '%s declares what is recorded',
  async (id, builtin) => {
    const dir = source(`addons/${id}`)
    expect((await readManifest(dir)).id).toBe(id)
    const host = await createHost({
      builtins: [{ ...builtin, enabled: false }],
      start: false,
      env: {},
    })
    onTestFinished(() => host.close())
    await host.enable(id)
    const { declaration } = host.supervisor.kernel.slots.get(id)
    expect(declaration.eager).toBe(false)
    await expect(`${JSON.stringify(declaration, null, 2)}\n`).toMatchFileSnapshot(
      `${dir}/declaration.json`,
    )
  },
)
