import { forAiSdk } from '@addons/host/ai-sdk'
import { expect, test, vi } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { openHost, pluginDir } from './hosts.js'

const sample = () =>
  pluginDir(
    {},
    `for (const name of ['wipe', 'burn']) this.addCmd(name, { effect: 'destructive', run: () => 'done' })`,
  )
const run = async (host, name, options?) => {
  const { text, error } = await host.runToolCall({ name, arguments: {} }, options)
  return error?.code ?? text
}

async function given(options = {}) {
  const home = tempDir()
  const host = await openHost({ home, ...options })
  await host.install(sample(), { enable: true })
  return { home, host }
}

test('"always" is stored for one tenant and one command, and can be undone', async () => {
  const { home, host } = await given()
  expect(await run(host, 'wipe', { approve: () => 'always' })).toBe('done')
  await host.close()
  const later = await openHost({ home })
  expect(later.approvals.list()).toEqual(['sample/wipe'])
  expect(await run(later, 'wipe')).toBe('done')
  expect(await run(later, 'burn')).toBe('E_NOT_APPROVED')
  expect(await run(await later.tenant('ada'), 'wipe')).toBe('E_NOT_APPROVED')
  await later.approvals.remove('wipe')
  expect(await run(later, 'wipe')).toBe('E_NOT_APPROVED')
  await expect(later.approvals.remove('wipe')).rejects.toMatchObject({ code: 'E_NOT_FOUND' })
  await expect(later.approvals.add('wipx')).rejects.toMatchObject({ code: 'E_COMMAND_UNKNOWN' })
})

test('it answers the questions about that command that were waiting, and no others', async () => {
  const { host } = await given()
  const approve = vi.fn(({ name }) => name === 'wipe' && 'always')
  const options = { approve, offered: host.commands() }
  const results = await Promise.all(
    ['wipe', 'burn', 'wipe'].map((name) => run(host, name, options)),
  )
  expect(results).toEqual(['done', 'E_NOT_APPROVED', 'done'])
  expect(approve).toHaveBeenCalledTimes(2)
})

test('it ends with an uninstall, also for a tenant that is closed', async () => {
  const { host } = await given()
  const ada = await host.tenant('ada')
  for (const each of [host, ada]) await each.approvals.add('sample/wipe')
  expect(await run(ada, 'wipe')).toBe('done')
  await ada.close()
  await host.uninstall('sample')
  await host.install(sample(), { enable: true })
  for (const each of [host, await host.tenant('ada')]) {
    expect(each.approvals.list()).toEqual([])
    expect(await run(each, 'wipe')).toBe('E_NOT_APPROVED')
  }
})

test('interceptors still run, and the AI SDK does not ask', async () => {
  const { host } = await given({ intercept: [() => 'intercepted'] })
  await host.approvals.add('wipe')
  expect(await run(host, 'wipe')).toBe('intercepted')
  const { tools } = await forAiSdk(host)
  expect([tools.wipe.needsApproval, tools.burn.needsApproval]).toEqual([false, true])
})
