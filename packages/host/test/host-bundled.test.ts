import { execFile } from 'node:child_process'
import { chmodSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { build } from 'esbuild'
import { expect, it, onTestFinished } from 'vitest'
import { tempDir } from '../../../test/support/files.js'

const APP = `
import { createHost } from '@addons/host'
import { BasePlugin } from '@addons/plugin'

class Greeter extends BasePlugin {
  greeting = this.addOption('greeting', 'text', { secret: true })
  constructor() {
    super()
    this.addCmd('greet', {
      params: [{ name: 'name', type: 'str', required: true }],
      run: async ({ name }) => this.greeting.value + ', ' + name,
    })
  }
  onUpdate() {}
}

createHost().then(async (host) => {
  await host.add(Greeter, { manifest: { id: 'greeter' } })
  await host.settings.set('greeter', 'greeting', 'Hello')
  console.log(await host.call('greet', { name: 'Ada' }))
  await host.close()
})
`

it.each([
  ['esm', 'app.mjs'],
  ['cjs', 'app.cjs'],
] as const)('runs and exits as one %s file in a read-only folder', async (format, file) => {
  const dir = tempDir()
  await build({
    stdin: { contents: APP, resolveDir: import.meta.dirname },
    bundle: true,
    platform: 'node',
    conditions: ['@addons/source'],
    format,
    outfile: join(dir, file),
  })
  chmodSync(dir, 0o555)
  onTestFinished(() => chmodSync(dir, 0o755))
  const output = await promisify(execFile)(process.execPath, [file], { cwd: dir, env: {} })
  expect(output).toEqual({ stdout: 'Hello, Ada\n', stderr: '' })
  expect(readdirSync(dir)).toEqual([file])
})
