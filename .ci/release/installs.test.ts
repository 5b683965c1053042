// Each way of installing in docs/installing.md, outside the checkout. `npm run pack` comes first.
import { join } from 'node:path'
import { beforeAll, test } from 'vitest'
import { root, writeFiles } from '../../test/support/files.js'
import { folder, mainJob, shell, snapshot } from './support.js'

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
