import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Socket } from 'node:net'
import { join } from 'node:path'
import { buildSync } from 'esbuild'
import { expect, onTestFinished, test } from 'vitest'
import { serve } from '../../../test/support/archives.js'
import { tempDir } from '../../../test/support/files.js'

const APP = `
import { runNpm } from '../src/dependencies/run-npm.js'
import { networkContext } from '../src/network.js'
const options = { endpoints: { npmRegistry: process.argv[2] }, timeouts: { download: 100_000 } }
runNpm(['pack', 'silent'], { ...networkContext(options), cwd: process.cwd() })`

test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGKILL'])(
  'npm ends with an app that dies of %s',
  async (signal) => {
    const [bundle] = buildSync({
      stdin: { contents: APP, resolveDir: import.meta.dirname },
      write: false,
      bundle: true,
      platform: 'node',
      mainFields: ['module', 'main'],
      conditions: ['@addons/source'],
    }).outputFiles
    const cwd = tempDir({ 'app.cjs': bundle.text })
    let download: Socket | undefined
    const origin = await serve(({ socket }) => {
      download = socket
    })
    const env = { PATH: process.env.PATH, HOME: cwd }
    const app = spawn(process.execPath, [join(cwd, 'app.cjs'), origin], {
      cwd,
      env,
      detached: true,
    })
    onTestFinished(() => void app.kill('SIGKILL'))
    await expect.poll(() => download).toBeDefined()

    // A terminal sends Ctrl-C to the app's whole process group.
    process.kill(-(app.pid as number), signal)
    expect(await once(app, 'exit')).toEqual([null, signal])
    await expect.poll(() => download?.destroyed).toBe(true)
  },
)
