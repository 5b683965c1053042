import { execFile, spawn } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, beforeAll } from 'vitest'
import { type Files, root, writeFiles } from './files.js'

const SERVER = `
require('verdaccio').runServer(JSON.parse(process.argv[1])).then((app) => {
  const server = app.listen(0, '127.0.0.1', () => process.send(server.address().port))
})
process.on('disconnect', () => process.exit())
`

type PackageJson = { name: string; version?: string; [field: string]: unknown }

/** Verdaccio on loopback, with no uplinks. `env` makes npm use it, a scratch config and a scratch cache. */
export async function startNpmRegistry() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'addons-registry-')))
  const config = {
    self_path: join(dir, 'config.yaml'),
    storage: join(dir, 'storage'),
    uplinks: {},
    packages: { '**': { access: '$all', publish: '$all', unpublish: '$all' } },
    web: { enable: false },
    log: { type: 'stdout', level: 'fatal' },
  }
  const server = spawn(process.execPath, ['-e', SERVER, JSON.stringify(config)], {
    cwd: root,
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  })
  const exited = once(server, 'exit')
  const [port] = await Promise.race([
    once(server, 'message'),
    exited.then(() => Promise.reject(new Error('verdaccio did not start'))),
  ])
  const url = `http://127.0.0.1:${port}/`
  writeFiles(dir, {
    npmrc: `registry=${url}\n//127.0.0.1:${port}/:_authToken=for-tests\n`,
    globalrc: '',
  })
  const env: Record<string, string | undefined> = {
    ...Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !/^npm_|_proxy$/i.test(name)),
    ),
    npm_config_registry: url,
    npm_config_userconfig: join(dir, 'npmrc'),
    npm_config_globalconfig: join(dir, 'globalrc'),
    npm_config_cache: join(dir, 'cache'),
  }

  /** Publishes a tarball, such as one from `npm pack`. */
  async function publishTarball(json: PackageJson, tarball: Buffer) {
    const { name, version = '1.0.0' } = json
    const file = `${name.replace(/^@.*\//, '')}-${version}.tgz`
    const dist = {
      tarball: `${url}${name}/-/${file}`,
      shasum: createHash('sha1').update(tarball).digest('hex'),
      integrity: `sha512-${createHash('sha512').update(tarball).digest('base64')}`,
    }
    const response = await fetch(url + name.replace('/', '%2f'), {
      method: 'PUT',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({
        name,
        'dist-tags': { latest: version },
        versions: { [version]: { ...json, version, dist } },
        _attachments: { [file]: { data: tarball.toString('base64'), length: tarball.length } },
      }),
    })
    const answer = await response.text()
    if (!response.ok) throw new Error(`Publishing ${name} failed: ${answer}`)
  }

  /** Publishes `files` as they are. By default the package is 1.0.0, and exports `name@version`. */
  async function publish(fields: PackageJson, files?: Files) {
    const json = { version: '1.0.0', ...fields }
    const cwd = mkdtempSync(join(dir, 'package-'))
    writeFiles(join(cwd, 'package'), {
      'package.json': JSON.stringify(json),
      ...(files ?? { 'index.js': `module.exports = '${json.name}@${json.version}'` }),
    })
    await promisify(execFile)('tar', ['-czf', 'package.tgz', 'package'], {
      cwd,
      env: { ...process.env, COPYFILE_DISABLE: '1' },
    })
    await publishTarball(json, readFileSync(join(cwd, 'package.tgz')))
  }

  async function close() {
    server.kill()
    await exited
    rmSync(dir, { recursive: true, force: true, maxRetries: 3 })
  }

  const network = { endpoints: { npmRegistry: url }, env, stallMs: 20_000 }
  return { url, env, network, publish, publishTarball, close }
}

export type NpmRegistry = Awaited<ReturnType<typeof startNpmRegistry>>

/** A registry for the tests of one file. Call it at the top, and read its fields in hooks and tests. */
export function npmRegistry() {
  const registry = {} as NpmRegistry
  beforeAll(async () => {
    Object.assign(registry, await startNpmRegistry())
  })
  afterAll(() => registry.close?.())
  return registry
}
