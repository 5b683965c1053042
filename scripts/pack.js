// Leaves a tarball of each built package in tarballs/, as it would be published.
import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { pnpm, root, run } from './shell.js'

const folder = join(root, 'tarballs')
rmSync(folder, { recursive: true, force: true })
// On standard output it lists every file.
run(`${pnpm} --filter "./packages/*" pack --pack-destination "${folder}" --loglevel error`, {
  stdio: ['ignore', 'ignore', 2],
})
console.log(`${readdirSync(folder).length} packages are in ${folder}`)
