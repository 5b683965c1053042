import { AddonError } from '@addons/host'
import { expect, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { hasSandbox } from '../../../test/support/sandbox.js'
import { openHost, pluginDir, stateOf } from './hosts.js'

const top = "import { AddonError } from '@addons/plugin'"
const ENABLE = { action: 'enable', addon: 'maps' }
const throwing = (fixes) =>
  `throw new AddonError('E_NO_MAP', 'There is no map', { hint: 'It draws on maps.', fixes: ${fixes} })`

test('the hint says each fix once, also when the error is thrown again or read back', () => {
  const first = new AddonError('E_X', 'No', { hint: 'It draws on maps.', fixes: [ENABLE] })
  const data = JSON.parse(JSON.stringify(first))
  for (const error of [
    first,
    new AddonError('E_X', 'No', first),
    new AddonError('E_X', 'No', data),
  ])
    expect(error).toMatchObject({
      hint: 'It draws on maps.\nEnable the add-on maps.',
      fixes: [ENABLE],
    })
})

test('a fix that this version does not know is left to the hint', () => {
  const fixes = [{ action: 'teleport' }, { action: 'toString' }, null]
  const error = new AddonError('E_X', 'No', { hint: 'Teleport.', fixes })
  expect(error.toJSON()).toEqual({ code: 'E_X', message: 'No', hint: 'Teleport.' })
})

test.for([{}, { permissions: {} }])(
  'the fixes of an add-on with %j reach the caller and the model, with no secret',
  async (fields, { skip }) => {
    skip('permissions' in fields && !hasSandbox)
    const host = await openHost({ home: tempDir() })
    const fix = "[{ action: 'set', addon: 'maps', option: 'key', value: key.value }]"
    const body = `const key = this.addOption('key', 'text', { secret: true })
      this.addCmd('draw', { run: () => { ${throwing(fix)} } })`
    await host.install(pluginDir(fields, body, { top }), { enable: true })
    await host.settings.set('sample', 'key', 'swordfish-1234')
    const error = await host.call('draw').catch((thrown) => thrown)
    expect(error.fixes).toMatchObject([{ action: 'set', addon: 'maps', option: 'key' }])
    expect(error.hint).toMatch(/^It draws on maps\.\nSet the option "key" of maps to "[^\n]*$/)
    expect(JSON.stringify(error)).not.toContain('swordfish')
    const outcome = await host.runToolCall({ name: 'draw', arguments: {} })
    expect(outcome.error.fixes).toEqual(error.fixes)
    expect(outcome.text).toContain(error.hint)
  },
)

test('a failure to start keeps its fixes in the list and in the findings', async () => {
  const host = await openHost({ home: tempDir() })
  const members = `start() { ${throwing(JSON.stringify([ENABLE]))} }`
  await host.install(pluginDir({}, '', { top, members }))
  await host.enable('sample').catch(() => {})
  expect(stateOf(host, 'sample').error.fixes).toEqual([ENABLE])
  expect(await host.doctor()).toMatchObject([
    { fix: 'It draws on maps.\nEnable the add-on maps.', fixes: [ENABLE] },
  ])
})
