// Rewrites the reports in api/ from the built declarations.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { reportOf } from './api-report.js'
import { packages } from './packages.js'
import { root } from './shell.js'

const folder = join(root, 'api')
rmSync(folder, { recursive: true, force: true })
mkdirSync(folder)
for (const owner of packages) writeFileSync(join(folder, `${owner.folder}.md`), reportOf(owner))
