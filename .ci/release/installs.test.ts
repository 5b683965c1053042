// Each way of installing in docs/installing.md, outside the checkout. `npm run pack` comes first.
import { cpSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { root, writeFiles } from '../../test/support/files.js'
import { startAimock } from '../../test/support/model-server.js'
import { folder, mainJob, shell, snapshot, userEnv } from './support.js'

const sources = { git: '', tarballs: `"${join(root, 'tarballs')}"/*.tgz` }

beforeAll(async () => {
  sources.git = `"git+file://${await snapshot()}"`
})

for (const source of ['git', 'tarballs'] as const) {
  test.concurrent(`the main job runs from ${source}, installed in a project`, async () => {
    const dir = writeFiles(folder(`${source}-local`), { 'package.json': '{}' })
    await shell(dir)(`npm install ${sources[source]}`)
    await mainJob(dir, 'node_modules/.bin/addons')
  })

  test.concurrent(`the main job runs from ${source}, installed with -g`, async () => {
    const dir = folder(`${source}-global`)
    await shell(dir)(`npm install -g --prefix "${dir}/prefix" ${sources[source]}`)
    await mainJob(dir, 'prefix/bin/addons')
  })
}

// The workspace installs on Node 20, so its own tests have only the sixth majors.
const node22 = join(root, '.tools', 'node22', 'bin')
const hasNode22 = existsSync(node22) || Number.parseInt(process.versions.node, 10) >= 22

test.skipIf(!hasNode22)('an app installs, compiles and runs beside ai 7 and openai 7', async () => {
  const { mock, url } = await startAimock()
  mock.on({ toolCallId: 'call_1' }, { content: 'Done' })
  mock.on(
    { toolName: 'run_command' },
    { toolCalls: [{ id: 'call_1', name: 'run_command', arguments: '{ "name": "wipe" }' }] },
  )
  mock.on(
    { systemMessage: 'You may wipe.' },
    { toolCalls: [{ id: 'call_1', name: 'wipe', arguments: '{}' }] },
  )
  const dir = writeFiles(folder('seventh-majors'), { 'package.json': '{ "type": "module" }' })
  cpSync(join(import.meta.dirname, 'seventh-majors'), dir, { recursive: true })
  const run = shell(dir, { ...userEnv, PATH: `${node22}:${userEnv.PATH}`, MODEL_URL: url })
  const libraries = 'ai@7 openai@7 @ai-sdk/openai-compatible@3 @types/node@22'
  await run(`npm install ${libraries} ${sources.tarballs}`)
  await run(`node "${root}/node_modules/typescript/bin/tsc"`)
  expect(await run('node --test --test-reporter=tap adapters.js provider.js')).toContain(
    '# pass 13\n',
  )
})
