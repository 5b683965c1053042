import { execFileSync, execSync, spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { selectFiles } from '@addons/core/integrity'
import { linkTypes, scaffold } from '@addons/create'
import { expect, test } from 'vitest'
import { addonDir, root, tempDir } from '../../../test/support/files.js'
import { bin, cli } from './support/cli.js'

const types = readdirSync(join(root, 'packages/create/dist/templates')).filter((name) =>
  /^[a-z]/.test(name),
)
const read = (dir: string, file: string) => JSON.parse(readFileSync(join(dir, file), 'utf8'))

test('every type of new project type-checks with nothing installed', async () => {
  const parent = tempDir()
  const { json } = cli()
  const names = types.map((type) => `my-${type.replaceAll('_', '-')}`)
  await Promise.all(
    types.map((type, i) => json(['create', `${names[i]}`, '--type', type], { cwd: parent })),
  )
  // One program for all. Each file still finds packages from its own project.
  const config = {
    extends: `./${names[0]}/tsconfig.json`,
    compilerOptions: { typeRoots: [`${names[0]}/node_modules/@types`] },
    include: ['*/src', '*/test'],
  }
  writeFileSync(join(parent, 'tsconfig.json'), JSON.stringify(config))
  const tsc = join(root, 'node_modules/typescript/bin/tsc')
  const checked = spawnSync(process.execPath, [tsc, '-p', parent], { encoding: 'utf8' })
  expect(checked).toMatchObject({ status: 0, stdout: '' })
})

test('npm would publish exactly the files that are hashed', async () => {
  const parent = tempDir({ 'package.json': '{ "workspaces": ["*"] }' })
  const packages = types.filter((type) => type !== 'bundle')
  for (const type of packages) {
    const { dir } = await scaffold(join(parent, `my-${type.replaceAll('_', '-')}`), { type })
    await linkTypes(dir, [])
    writeFileSync(join(dir, '.env'), 'KEY=1')
    const { version } = read(dir, 'manifest.json')
    expect(read(dir, 'package.json')).toMatchObject({ addons: '.', version })
  }
  const command = 'npm pack --workspaces --dry-run --json --offline'
  const packed = JSON.parse(execSync(command, { cwd: parent, encoding: 'utf8', stdio: 'pipe' }))
  expect(packed).toHaveLength(packages.length)
  for (const { name, files } of packed) {
    const paths = files.map(({ path }: { path: string }) => path)
    expect(paths.sort()).toEqual((await selectFiles(join(parent, name))).sort())
  }
})

test('the bin of npm create makes a repository, and addons test mends its links unseen by git', async () => {
  const { run, json } = cli()
  const dir = join(tempDir(), 'sample')
  const script = join(bin, '../../../create/bin/create.js')
  expect(await run([dir, '--git'], { script })).toMatchObject({ status: 0 })
  await json(['test', dir])
  const link = join(dir, 'node_modules/@addons/plugin/linked')
  rmSync(link)
  symlinkSync(join(dir, 'moved'), link, 'junction')
  await json(['test', dir])
  expect(read(link, 'package.json').name).toBe('@addons/plugin')
  const status = execFileSync('git', ['status', '--short', '-uall'], { cwd: dir, encoding: 'utf8' })
  expect(status).toContain('.github/workflows/ci.yml')
  expect(status).not.toContain('node_modules')
})

test("addons test supplies the host's LlamaIndex and zod", async () => {
  const dir = addonDir(
    {},
    {
      'index.ts': 'export default class {}',
      'node_modules/zod/index.js': 'throw new Error("brought by another package")',
      'a.test.ts': `import { strictEqual } from 'node:assert'
        import { test } from 'node:test'
        import { Document } from '@llamaindex/core/schema'
        import * as llama from 'llamaindex'
        import { z } from 'zod'
        test('one copy', () => strictEqual(z.any().parse(llama.Document), Document))`,
    },
  )
  expect(await cli().json(['test', dir])).toMatchObject({ passed: 1 })
})
