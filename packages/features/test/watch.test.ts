import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { createHost } from '@addons/host'
import { expect, onTestFinished, test } from 'vitest'
import { addonDir, tempDir } from '../../../test/support/files.js'
import { type Reload, watch, watchFolder } from '../src/watch/index.js'

const code = (run: string) => `import { BasePlugin } from '@addons/plugin'
export default class extends BasePlugin {
  constructor() { super(); this.addCmd('say', { run: ${run} }) }
}`

function save(dir: string, file: string, text = 'new') {
  mkdirSync(dirname(join(dir, file)), { recursive: true })
  writeFileSync(join(dir, file), text)
}

async function open(home: string) {
  const reloads: Reload[] = []
  const features = [watch({ onReload: (reload) => reloads.push(reload) })]
  const host = await createHost({ home, features, log() {} })
  onTestFinished(() => host.close())
  return { host, reloads }
}

test("only the add-on's own files count as a save, however an editor writes them", async () => {
  const dir = tempDir({
    'index.ts': '',
    '.gitignore': '*.log',
    'home/addons/.registry.json': '{}',
  })
  const seen = new Set<unknown>()
  const watcher = await watchFolder(dir, {
    onSave: (files) => files.map((file) => seen.add(file)),
    onError: (error) => seen.add(error),
  })
  onTestFinished(() => watcher.close())
  const beside = ['.git/HEAD', 'node_modules/a/b.js', 'test/a.ts', 'a.test.ts', 'run.log']
  for (const file of [...beside, 'home/data/a/b', 'index.ts~', '4913']) save(dir, file)
  for (const round of [1, 2]) {
    seen.delete('index.ts')
    save(dir, 'index.ts.tmp', `${round}`)
    renameSync(join(dir, 'index.ts.tmp'), join(dir, 'index.ts'))
    await expect.poll(() => seen.has('index.ts')).toBe(true)
  }
  save(dir, 'locale/locale.pl.ini')
  await expect.poll(() => [...seen]).toEqual(['index.ts', 'locale/locale.pl.ini'])
})

test('a linked add-on follows its saves, and a bad one leaves the last good version', async () => {
  const dir = addonDir({}, { 'index.ts': code('() => 1') })
  const home = tempDir()
  const setup = await createHost({ home })
  await setup.install(dir, { link: true, enable: true }).finally(() => setup.close())
  const { host, reloads } = await open(home)
  save(dir, 'index.ts', code('() => )'))
  await expect.poll(() => reloads.at(-1)?.error).toMatchObject({ code: 'E_COMPILE_FAILED' })
  expect(await host.call('say')).toBe(1)
  save(dir, 'index.ts', code('() => 2'))
  await expect.poll(() => host.call('say')).toBe(2)
  await host.close()

  save(dir, 'index.ts', 'broken(')
  const next = await open(home)
  save(dir, 'index.ts', code('() => 3'))
  await expect.poll(() => next.host.call('say')).toBe(3)
})
