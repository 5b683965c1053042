// Provenance needs each package to name the repository that built it, which only the workflow knows.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { packages } from './packages.js'

const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = process.env
if (!server || !name) {
  console.error('Only the workflow releases. To try a release here, run "npm run rehearse".')
  process.exit(1)
}

for (const { folder, dir, fields } of packages) {
  const directory = `packages/${folder}`
  const file = join(dir, 'package.json')
  const repository = { type: 'git', url: `git+${server}/${name}.git`, directory }
  writeFileSync(file, `${JSON.stringify({ ...fields, repository }, null, 2)}\n`)
}
