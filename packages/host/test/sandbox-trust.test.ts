import { symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { marks, openHost, pluginDir, stateOf } from './hosts.js'

const machine = vi.hoisted(() => ({ present: false, reason: 'none here', fix: 'Install it.' }))
vi.mock('../src/sandbox/presence.js', async (original) => ({
  ...(await original()),
  sandboxPresence: async () => machine,
}))
beforeEach(() => {
  machine.present = false
})

const PID = "this.addCmd('pid', { instruction: 'Give it.', run: () => process.pid })"
const permissions = { net: [] }
const noSandbox = { code: 'E_NO_SANDBOX' }

test('with no sandbox, an add-on that needs one runs only with trust, which is stored', async () => {
  const home = tempDir()
  const mark = marks(tempDir())
  const dir = pluginDir({ permissions }, PID, { top: mark.leave('ran') })
  const host = await openHost({ home })
  await expect(host.install(dir, { enable: true })).rejects.toMatchObject(noSandbox)
  await host.install(dir)
  await expect(host.enable('sample')).rejects.toMatchObject(noSandbox)
  await expect(host.enable('sample', { isolate: true, trust: true })).rejects.toMatchObject(
    noSandbox,
  )
  expect(mark.read()).toEqual([])
  await host.enable('sample', { trust: true })
  const later = await openHost({ home })
  expect(await later.call('pid')).toBe(process.pid)
  expect(stateOf(later, 'sample').sandboxed).toBe(false)
})

test('an update that brings permissions is not tried without a sandbox', async () => {
  const host = await openHost({ home: tempDir() })
  await host.install(pluginDir({}, PID), { enable: true })
  const update = pluginDir({ version: '2.0.0', permissions }, PID)
  await expect(host.install(update)).rejects.toMatchObject(noSandbox)
  expect(stateOf(host, 'sample').version).toBe('1.0.0')
})

test('a sandbox that goes missing fails closed, for tenants and the doctor too', async () => {
  const home = tempDir()
  const mark = marks(tempDir())
  const first = await openHost({ home })
  await first.install(pluginDir({ permissions }, PID, { top: mark.leave('ran') }))
  await first.close()
  const config = { format: 1, enabled: { sample: true }, grants: { sample: { permissions } } }
  writeFileSync(join(home, 'config.json'), JSON.stringify(config))
  const host = await openHost({ home })
  await expect(host.reload('sample')).rejects.toMatchObject(noSandbox)
  await expect((await host.tenant('alice')).reload('sample')).rejects.toMatchObject(noSandbox)
  expect(JSON.stringify(await host.doctor())).toContain('needs a sandbox')
  expect(mark.read()).toEqual([])
})

test("permissions that reach the home's secrets are refused, through a link too", async () => {
  machine.present = true
  const home = tempDir()
  const link = join(tempDir(), 'link')
  symlinkSync(home, link, 'junction')
  const host = await openHost({ home })
  const [runtime, bus] = [tempDir(), tempDir()]
  vi.stubEnv('XDG_RUNTIME_DIR', runtime)
  vi.stubEnv('DBUS_SESSION_BUS_ADDRESS', `unix:path=${bus}/my%20bus,guid=0`)
  onTestFinished(() => void vi.unstubAllEnvs())
  for (const wanted of [
    { read: [runtime] },
    { read: [join(bus, 'my bus')] },
    { read: [dirname(home)] },
    { read: [join(link, 'not-yet')] },
    { write: [home] },
    { read: ['notes/../../..'] },
    { env: ['ADDONS_SECRET_KEY'] },
    { env: ['ADDONS_TOKEN'] },
    { env: ['ADDONS_MCP_TOKEN'] },
  ]) {
    await expect(
      host.install(pluginDir({ permissions: wanted }, PID), { enable: true }),
    ).rejects.toMatchObject({
      code: 'E_PERMISSION_DENIED',
      message: expect.stringMatching(/secrets/),
    })
  }
})
