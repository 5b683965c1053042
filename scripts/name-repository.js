// Provenance needs each package to name the repository that built it, which only the workflow knows.
import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readJson, root } from './shell.js'

const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = process.env
if (!server || !name) {
  console.error('Only the workflow releases. To try a release here, run "npm run rehearse".')
  process.exit(1)
}

for (const folder of readdirSync(join(root, 'packages'))) {
  const directory = `packages/${folder}`
  const file = join(root, directory, 'package.json')
  const repository = { type: 'git', url: `git+${server}/${name}.git`, directory }
  writeFileSync(file, `${JSON.stringify({ ...readJson(file), repository }, null, 2)}\n`)
}
