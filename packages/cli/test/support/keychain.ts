// A real GNOME Keyring on a bus of its own, so that no test meets the developer's keychain.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { tempDir, writeFiles } from '../../../../test/support/files.js'

export const hasKeychain =
  process.platform === 'linux' &&
  ['dbus-daemon', 'dbus-send', 'gnome-keyring-daemon'].every(
    (program) => !spawnSync(program, ['--help']).error,
  )

/** A user with a default home and a bus. The bus starts no service by itself. */
export async function desktop() {
  const user = tempDir()
  const bus = `unix:path=${join(user, 'bus')}`
  writeFiles(user, {
    'bus.conf': `<busconfig><type>session</type><listen>${bus}</listen><policy context="default">
      <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`,
  })
  const env = {
    HOME: user,
    XDG_CONFIG_HOME: join(user, 'config'),
    XDG_DATA_HOME: join(user, 'share'),
    XDG_RUNTIME_DIR: user,
    DBUS_SESSION_BUS_ADDRESS: bus,
    ADDONS_HOME: '',
  }
  const own = { env: { PATH: process.env.PATH, ...env } }
  function start(program: string, args: string[]) {
    const child = spawn(program, args, own)
    onTestFinished(() => void child.kill('SIGKILL'))
    return child
  }
  const listen = [`--config-file=${join(user, 'bus.conf')}`, '--print-address']
  await once(start('dbus-daemon', listen).stdout, 'data')

  const send = (...args: string[]) =>
    spawnSync(
      'dbus-send',
      [`--bus=${bus}`, '--print-reply', '--dest=org.freedesktop.secrets', ...args],
      own,
    )
  const service = (method: string, argument: string) =>
    String(
      send('/org/freedesktop/secrets', `org.freedesktop.Secret.Service.${method}`, argument).stdout,
    )

  /** Starts the keyring, unlocked as at a login. */
  async function login() {
    const keyring = start('gnome-keyring-daemon', [
      '--foreground',
      '--unlock',
      '--components=secrets',
    ])
    keyring.stdin.end('login password')
    await expect.poll(() => service('ReadAlias', 'string:default')).toContain('/collection/login')
    return {
      lock: () => service('Lock', 'array:objpath:/org/freedesktop/secrets/collection/login'),
      async logout() {
        keyring.kill()
        await once(keyring, 'exit')
      },
    }
  }
  return { env, home: join(user, 'config/addons'), keyrings: join(user, 'share/keyrings'), login }
}
