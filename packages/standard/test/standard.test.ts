import { fileURLToPath } from 'node:url'
import { readManifest } from '@addons/core/manifest'
import { testLLM } from '@addons/llm/testkit'
import { expect, onTestFinished, test, vi } from 'vitest'

const folderOf = (id) => fileURLToPath(new URL(`../src/${id}`, import.meta.url))

test('importing the list loads no provider', async () => {
  const loaded = vi.fn()
  vi.doMock('../src/openai/index.js', (original) => {
    loaded()
    return original()
  })
  const { standard } = await import('@addons/standard')
  expect(standard.map(({ manifest, enabled }) => [manifest.id, enabled])).toEqual([
    ['openai', true],
  ])
  expect(loaded).not.toHaveBeenCalled()
  await standard[0].load()
  expect(loaded).toHaveBeenCalledOnce()
})

test('each recorded declaration is what the code declares (record again with vitest -u)', async () => {
  const { standard } = await import('@addons/standard')
  for (const { manifest, load } of standard) {
    const dir = folderOf(manifest.id)
    expect((await readManifest(dir)).id).toBe(manifest.id)
    const kit = await testLLM(await load(), { dir })
    onTestFinished(() => kit.close())
    const { declaration } = kit.kernel.slots.get(manifest.id)
    expect(declaration.eager).toBe(false)
    await expect(`${JSON.stringify(declaration, null, 2)}\n`).toMatchFileSnapshot(
      `${dir}/declaration.json`,
    )
  }
})
