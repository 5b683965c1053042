// What is published: the tarballs, their API and the site. `npm run pack` comes first.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { publint } from 'publint'
import { formatMessage } from 'publint/utils'
import { describe, expect, test } from 'vitest'
import { reportOf } from '../../scripts/api-report.js'
import { entriesOf, packages } from '../../scripts/packages.js'
import { root, writeFiles } from '../../test/support/files.js'
import { folder, shell, tarballOf } from './support.js'

const run = (command: string) => shell(root)(`node_modules/.bin/${command}`)

describe.concurrent('the workspace', () => {
  test('builds its site with no warning', () => run('typedoc'))
  test('has no unused file, export or dependency', () => run('knip'))
  test('ships no dependency that only tests use', () => run('knip --production --dependencies'))

  test('installs little with the plugin package', async () => {
    const dir = writeFiles(folder('plugin'), { 'package.json': '{}' })
    await shell(dir)(`npm install "${tarballOf('plugin')}" "${tarballOf('core')}"`)
    const lock = JSON.parse(readFileSync(join(dir, 'package-lock.json'), 'utf8'))
    const installed = Object.keys(lock.packages).map((path) => path.replace('node_modules/', ''))
    expect(installed.filter(Boolean)).toEqual([
      '@addons/core',
      '@addons/plugin',
      '@humanwhocodes/momoa',
      'ignore',
      'ipaddr.js',
      'leven',
      'p-limit',
      'porter2',
      'semver',
      'yocto-queue',
      'zod',
    ])
    const bytes = readdirSync(dir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0)
    expect(bytes).toBeLessThan(10e6)
  })
})

describe.concurrent.each(packages)('$folder', (owner) => {
  test('passes publint, and has a README', async () => {
    const tarball = new Uint8Array(readFileSync(tarballOf(owner.folder))).buffer
    const { messages, pkg } = await publint({ pack: { tarball }, strict: true })
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([])
    expect(await shell(root)(`tar -tf "${tarballOf(owner.folder)}"`)).toContain('package/README.md')
  })

  test('has types that resolve', async () => {
    // Named one by one, because it passes over patterns.
    const subpaths = entriesOf(owner).map(({ subpath }) => subpath)
    const options = `--profile esm-only --no-definitely-typed --entrypoints ${subpaths.join(' ')}`
    await run(`attw "${tarballOf(owner.folder)}" ${options}`)
  })

  test('has the API in its report, which `npm run api` rewrites', () => {
    expect(reportOf(owner)).toBe(readFileSync(join(root, 'api', `${owner.folder}.md`), 'utf8'))
  })
})
