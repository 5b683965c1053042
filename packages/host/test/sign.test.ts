import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { digest, writePin } from '@addons/core/internal/integrity'
import { pack, sign } from '@addons/host/pack'
import { describe, expect, test } from 'vitest'
import { manifest, tempDir, writeFiles } from '../../../test/support/files.js'
import { gitEnv, gitRepository, gitServer } from '../../../test/support/git-server.js'
import { signerOf } from '../src/sources/signature.js'
import { openHost, pluginDir, stateOf } from './hosts.js'
import { catalogFile, entry } from './support/catalogs.js'

const keygen = (args, input?) =>
  execFileSync('ssh-keygen', args, { input, encoding: 'utf8', stdio: 'pipe' })
const read = (dir, name) => readFileSync(join(dir, name), 'utf8')
const manifestOf = (dir) => JSON.parse(read(dir, 'manifest.json'))
const edit = (dir, fields) =>
  writeFiles(dir, { 'manifest.json': JSON.stringify({ ...manifestOf(dir), ...fields }) })
const refusal = (why) => ({ code: 'E_SIGNATURE', message: expect.stringContaining(why) })

function newKey(type = 'ed25519', bits = '256') {
  const key = join(tempDir(), 'key')
  keygen(['-t', type, '-b', bits, '-N', '', '-f', key])
  return { key, fingerprint: keygen(['-l', '-f', key]).split(' ')[1] }
}

async function signedDir({ key }, fields = {}) {
  const dir = pluginDir(fields, '')
  await sign(dir, { key })
  return dir
}

describe.skipIf(spawnSync('ssh-keygen', ['-?']).error)('with ssh-keygen', () => {
  test.each([
    ['ed25519', '256'],
    ['ecdsa', '256'],
    ['ecdsa', '384'],
    ['ecdsa', '521'],
    ['rsa', '2048'],
  ])('each verifies what the other signed: %s %s', async (type, bits) => {
    const { key, fingerprint } = newKey(type, bits)
    const dir = pluginDir({}, '')
    const sha256 = await digest(dir)
    expect(await sign(dir, { key })).toEqual({ id: 'sample', sha256, signer: fingerprint })
    expect(await digest(dir)).toBe(sha256)
    const files = tempDir({
      signers: `ada ${readFileSync(`${key}.pub`)}`,
      sig: manifestOf(dir).ssh_signature,
    })
    const check = [
      '-Y',
      'verify',
      '-n',
      'addons',
      '-I',
      'ada',
      '-f',
      join(files, 'signers'),
      '-s',
      join(files, 'sig'),
    ]
    expect(keygen(check, `${sha256}\n`)).toContain(fingerprint)

    const by = (...args) => keygen(['-Y', 'sign', '-f', key, ...args], `${sha256}\n`)
    const signer = (ssh_signature) => signerOf({ id: 'sample', sha256, ssh_signature })
    expect(signer(by('-n', 'addons', '-O', 'hashalg=sha256'))).toBe(fingerprint)
    expect(() => signer(by('-n', 'git'))).toThrow('namespace')

    // No changed or missing byte leaves a signature that counts as this key's.
    const [top, ...lines] = by('-n', 'addons').trim().split('\n')
    const [bottom, bytes] = [lines.pop(), Buffer.from(lines.join(''), 'base64')]
    for (let at = 0; at < bytes.length; at += 3) {
      for (const other of [
        bytes.subarray(0, at),
        bytes.map((byte, index) => (index === at ? byte ^ 4 : byte)),
      ]) {
        let found
        try {
          found = signer([top, other.toString('base64'), bottom].join('\n'))
        } catch (error) {
          expect(error.code).toBe('E_SIGNATURE')
        }
        expect(found).not.toBe(fingerprint)
      }
    }
  })

  test('a key that is missing, weak or among the files signs nothing', async () => {
    const dir = pluginDir({}, '')
    await expect(sign(dir, { key: join(dir, 'none') })).rejects.toMatchObject(
      refusal('cannot sign'),
    )
    await expect(sign(dir, newKey('rsa', '1024'))).rejects.toMatchObject(refusal('2048'))
    writeFiles(dir, { signing: readFileSync(newKey().key, 'utf8') })
    await expect(sign(dir, { key: join(dir, 'signing') })).rejects.toMatchObject(
      refusal('would be published'),
    )
    expect(manifestOf(dir)).toEqual(manifest())
  })

  test('the signature travels in a pack, in git and in an npm tarball, and is shown at consent', async () => {
    const ada = newKey()
    const dir = writeFiles(pluginDir({}, ''), {
      'package.json': '{"name":"sample","version":"1.0.0","files":["manifest.json","index.ts"]}',
    })
    await sign(dir, ada)
    const out = tempDir()
    execFileSync('npm', ['pack', '--offline', `--pack-destination=${out}`, `--cache=${out}`], {
      cwd: dir,
      stdio: 'pipe',
      shell: process.platform === 'win32',
    })
    const files = ['manifest.json', 'index.ts', 'package.json'].map((name) => [
      name,
      read(dir, name),
    ])
    const { url } = await gitServer(gitRepository(Object.fromEntries(files)))
    const { file } = await pack(dir, { output: join(out, 'sample.zip') })
    for (const source of [file, url, join(out, 'sample-1.0.0.tgz')]) {
      const host = await openHost({ home: tempDir(), env: gitEnv() })
      const shown = []
      const consent = ({ details }) => shown.push(...details) > 0
      await host.install(source, { enable: true, trust: true, consent })
      expect(shown).toContainEqual({ label: 'signer', text: ada.fingerprint })
      expect(stateOf(host, 'sample').signer).toBe(ada.fingerprint)
    }
  })

  test('changed files are refused, though they are pinned again and forced', async () => {
    const dir = writeFiles(await signedDir(newKey()), { 'extra.ts': '' })
    const host = await openHost({ home: tempDir() })
    await expect(host.install(dir)).rejects.toMatchObject({ code: 'E_PIN_MISMATCH' })
    await writePin(dir, await digest(dir))
    await expect(host.install(dir, { force: true })).rejects.toMatchObject(refusal('not made for'))
    await expect(pack(dir, { check: true })).rejects.toMatchObject(refusal('not made for'))
    edit(dir, { sha256: undefined })
    await expect(host.install(dir)).rejects.toMatchObject(refusal('no "sha256"'))
  })

  test('an update needs the same signer, or force', async () => {
    const [ada, bob] = [newKey(), newKey()]
    const dir = await signedDir(ada)
    const host = await openHost({ home: tempDir() })
    await host.install(dir)
    const update = async (options?) => (await host.update('sample', options))[0]

    await sign(edit(dir, { version: '2.0.0' }), ada)
    expect(await update()).toMatchObject({ status: 'updated' })
    await sign(dir, bob)
    await expect(host.install(dir)).rejects.toMatchObject(refusal(bob.fingerprint))
    edit(dir, { version: '3.0.0', sha256: undefined, ssh_signature: undefined })
    expect(await update()).toMatchObject({ status: 'failed', error: refusal('is not signed') })
    await sign(dir, bob)
    expect(await update()).toMatchObject({ status: 'failed', error: refusal(bob.fingerprint) })
    await expect(host.install(dir)).rejects.toMatchObject(refusal(ada.fingerprint))
    await expect(host.update(undefined, { force: true })).rejects.toMatchObject({ code: 'E_USAGE' })
    expect(await update({ force: true })).toMatchObject({ status: 'updated' })
    expect(stateOf(host, 'sample').signer).toBe(bob.fingerprint)
    expect(await host.rollback('sample')).toMatchObject({
      version: '2.0.0',
      signer: ada.fingerprint,
    })
  })

  test('sync follows the lock to another signer, or to none, only by force', async () => {
    const [ada, bob] = [newKey(), newKey()]
    const home = tempDir()
    const host = await openHost({ home })
    await host.install(await signedDir(ada))
    const version = '2.0.0'
    for (const dir of [pluginDir({ version }, ''), await signedDir(bob, { version })]) {
      const other = tempDir()
      await (await openHost({ home: other })).install(dir)
      writeFiles(home, { 'addons.lock': read(other, 'addons.lock') })
      expect(await host.sync()).toMatchObject([
        { status: 'failed', error: refusal(ada.fingerprint) },
      ])
    }
    expect(await host.sync({ force: true })).toMatchObject([{ status: 'replaced' }])
    expect(stateOf(host, 'sample').signer).toBe(bob.fingerprint)
  })

  test("a removed add-on's secrets pass unasked only to its signer", async () => {
    const ada = newKey()
    const dir = await signedDir(ada, { settings: [{ name: 'token', type: 'text', secret: true }] })
    const host = await openHost({ home: tempDir() })
    await host.install(dir)
    await host.settings.set('sample', 'token', 'a-long-token')
    await host.uninstall('sample')
    await host.install(dir)
    await host.uninstall('sample')
    await sign(edit(dir, { version: '2.0.0' }), newKey())
    await expect(host.install(dir)).rejects.toMatchObject({
      code: 'E_CONSENT_REQUIRED',
      message: expect.stringContaining(ada.fingerprint),
    })
  })

  test('a catalog and the lock hold an add-on to the signer that they name', async () => {
    const [ada, bob] = [newKey(), newKey()]
    const dir = await signedDir(ada)
    const home = tempDir()
    const host = await openHost({ home })
    const published = await host.catalogs.entryFor(dir, { url: 'npm:sample' })
    expect(published.signer).toBe(ada.fingerprint)
    const naming = (signer) => ({
      catalog: catalogFile(entry({ url: dir, path: undefined, signer })),
    })
    await expect(host.install('sample', naming(bob.fingerprint))).rejects.toMatchObject({
      code: 'E_SOURCE_MISMATCH',
    })
    expect((await host.catalogs.search('', naming('Ada'))).entries).toEqual([])
    await host.install('sample', naming(ada.fingerprint))

    await sign(dir, bob)
    const other = await openHost({ home: tempDir({ 'addons.lock': read(home, 'addons.lock') }) })
    expect(await other.sync()).toMatchObject([
      { status: 'failed', error: { code: 'E_SOURCE_MISMATCH' } },
    ])
  })
})
