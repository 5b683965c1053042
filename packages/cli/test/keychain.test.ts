import { execFile } from 'node:child_process'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { createHost } from '@addons/host'
import { describe, expect, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { allText, cli, plugin } from './support/cli.js'
import { desktop, hasKeychain } from './support/keychain.js'

const SECRET = 'a-secret-of-some-length'
const SET = ['config', 'set', 'vault', 'token', SECRET]
const CALL = ['call', 'size']

const keyFile = (home) => JSON.parse(readFileSync(join(home, 'secret.key'), 'utf8'))

async function user() {
  const machine = await desktop()
  const source = plugin(
    `const token = this.addOption('token', 'text', { secret: true, required: true })
    this.addCmd('size', { run: () => token.value.length })`,
    { id: 'vault' },
  )
  const host = await createHost({ home: machine.home, start: false })
  await host.install(source, { enable: true }).finally(() => host.close())
  const { run } = cli()
  return { ...machine, run: (args, input?) => run(args, { env: machine.env, input }) }
}

describe.skipIf(!hasKeychain)('with GNOME Keyring', () => {
  test('a default home keeps its key there, and never makes another', async () => {
    const { run, home, login, keyrings } = await user()
    const first = await login()
    expect(await run(SET)).toMatchObject({ status: 0 })
    expect(keyFile(home)).toEqual({ version: 1, keychain: expect.any(String) })
    const stored = () =>
      ['secret.key', 'secrets.json'].map((name) => readFileSync(join(home, name)))
    const before = stored()
    expect(allText(home)).not.toContain(SECRET)

    async function isRefused(why) {
      for (const args of [CALL, SET]) {
        const { status, stderr } = await run(args)
        expect([status, stderr]).toEqual([1, expect.stringContaining(why)])
      }
      expect(stored()).toEqual(before)
    }
    first.lock()
    await isRefused('locked or out of reach')
    await first.logout()
    await isRefused('locked or out of reach')

    const second = await login()
    expect((await run(CALL)).stdout).toContain(String(SECRET.length))

    const logged = []
    const app = await createHost({ home, env: {}, log: ({ message }) => logged.push(message) })
    await expect(app.settings.set('vault', 'token', 'x')).rejects.toMatchObject({
      code: 'E_KEYCHAIN',
    })
    await app.close()
    expect(logged).toContainEqual(expect.stringContaining('this app opens none'))

    await second.logout()
    rmSync(keyrings, { recursive: true })
    await login()
    await isRefused('does not have it')
  })

  test('its backup is restored where there is no keychain and no key', async () => {
    const { run, login } = await user()
    const keyring = await login()
    await run(SET)
    const [file, input] = [join(tempDir(), 'home.backup'), 'a long passphrase\n']
    expect(await run(['backup', '-o', file], input)).toMatchObject({ status: 0 })
    await keyring.logout()
    expect((await run(['backup', '-o', file], input)).stderr).toContain('E_KEYCHAIN')

    const { env, home } = await desktop()
    const other = cli()
    await other.json(['restore', file], { env, input })
    expect(await other.json(CALL, { env })).toEqual({ result: SECRET.length })
    expect(keyFile(home)).toEqual({ version: 1, key: expect.any(String) })
  })

  test('the variables in its MCP configuration are enough to reach the key', async () => {
    const { run, login, home, env } = await user()
    await login()
    await run(SET)
    const { addons } = JSON.parse((await run(['mcp', '--config', 'claude'])).stdout).mcpServers
    expect(addons.env).toEqual({ DBUS_SESSION_BUS_ADDRESS: env.DBUS_SESSION_BUS_ADDRESS })
    const args = [addons.args[0], ...CALL, '--home', home]
    const { stdout } = await promisify(execFile)(addons.command, args, { env: addons.env })
    expect(stdout).toContain(String(SECRET.length))
  })

  test('a locked keychain takes no key, and a named home keeps its own', async () => {
    const { run, home, login } = await user()
    ;(await login()).lock()
    expect((await run(SET)).stderr).toContain('E_KEYCHAIN')
    expect(existsSync(join(home, 'secret.key'))).toBe(false)
    expect(await run([...SET, '--home', home])).toMatchObject({ status: 0 })
    expect(keyFile(home)).toEqual({ version: 1, key: expect.any(String) })
  })

  test('a key made with no keychain is in the home, and stays there', async () => {
    const { run, home, login } = await user()
    expect(await run(SET)).toMatchObject({ status: 0 })
    const before = keyFile(home)
    expect(before).toEqual({ version: 1, key: expect.any(String) })
    await login()
    expect(await run(SET)).toMatchObject({ status: 0 })
    expect(keyFile(home)).toEqual(before)
  })
})
