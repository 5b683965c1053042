import { exec } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, expect } from 'vitest'
import { packages } from '../../scripts/packages.js'
import { root } from '../../test/support/files.js'

type Env = Record<string, string | undefined>

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'addons-release-')))
afterAll(() => rmSync(scratch, { recursive: true, force: true }))

/** What npm and vitest tell their children, which a user's shell does not have. */
const INHERITED =
  /^(npm_(package_|lifecycle_|config_local_prefix)|VITEST|NODE_(ENV|PATH)$|GIT_DIR$)/

export const userEnv: Env = {
  // A clone builds only what this checkout has not built.
  TURBO_CACHE_DIR: join(root, '.turbo/cache'),
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  PATH: process.env.PATH?.split(':')
    .filter((dir) => !dir.includes('node_modules'))
    .join(':'),
  npm_config_audit: 'false',
  npm_config_fund: 'false',
}

/** A new folder outside the checkout. */
export function folder(name: string) {
  mkdirSync(join(scratch, name))
  return join(scratch, name)
}

/** The packed package of a folder in packages/. */
export function tarballOf(name: string) {
  const { version } = packages.find((owner) => owner.folder === name).fields
  return join(root, 'tarballs', `addons-${name}-${version}.tgz`)
}

/** A shell in `cwd`. A command gives its standard output, or fails with all that it printed. */
export function shell(cwd: string, env: Env = userEnv) {
  return (command: string) =>
    promisify(exec)(command, { cwd, env, maxBuffer: 2 ** 26 }).then(
      ({ stdout }) => stdout.trim(),
      ({ message, stdout }) => Promise.reject(new Error(`${message}\n${stdout}`)),
    )
}

/** A repository whose one commit is the checkout as it is now, committed or not. */
export async function snapshot() {
  const dir = folder('repository')
  await shell(dir)(`set -e
    git init --quiet --initial-branch main
    git config user.name Tests
    git config user.email tests@example.com
    git config commit.gpgSign false
    git config tag.gpgSign false
    git --work-tree "${root}" add --all
    git commit --quiet --message Snapshot
    git reset --quiet --hard`)
  return dir
}

/** Creates an add-on in `dir`, tests it, installs and enables it, and calls it. */
export async function mainJob(dir: string, addons: string) {
  const run = shell(dir, { ...userEnv, ADDONS_HOME: join(dir, 'home') })
  await run(`${addons} create greeter`)
  expect(await run(`${addons} test greeter`)).toContain('2 tests passed')
  await run(`${addons} install ./greeter --enable --trust --yes`)
  expect(await run(`${addons} call greeter/greet '{"name": "Ada"}'`)).toContain('Hello, Ada')
  // The author's editor finds our types in the installed packages.
  await run(`node "${root}/node_modules/typescript/bin/tsc" --project greeter`)
}
