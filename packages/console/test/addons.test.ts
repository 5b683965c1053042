import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { entriesOf, hasArchivers, zipOf } from '../../../test/support/archives.js'
import { tempDir, writeFiles } from '../../../test/support/files.js'
import { hasSandbox } from '../../../test/support/sandbox.js'
import { marks, pluginDir, stateOf } from '../../host/test/hosts.js'
import { catalogText, entry } from '../../host/test/support/catalogs.js'
import { release } from '../../host/test/support/upkeep.js'
import { hasBrowser, openConsole, openPage, violations } from './support/browser.js'

/** Reads a stream up to each item of a type. */
function follow(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader()
  let text = ''
  async function until(pattern) {
    for (;;) {
      const line = text
        .split('\n')
        .slice(0, -1)
        .find((each) => each.includes(pattern))
      if (line) return JSON.parse(line.slice('data: '.length))
      const { value, done } = await reader.read()
      if (done) throw new Error(`No ${pattern} in ${text}`)
      text += value
    }
  }
  return { until, leave: () => reader.cancel() }
}

test('consent is for the files that were staged, and counts once', async () => {
  const { host, api } = await openConsole()
  const source = tempDir(release('1.0.0'))
  const install = follow(await api('addons/install', { json: { source, enable: true } }))
  const { question } = await install.until('"question"')
  writeFiles(source, release('1.0.0', {}, `const used = 'swapped'`))
  const agree = () => api(`addons/questions/${question.id}`, { json: { agreed: true } })
  expect([(await agree()).status, (await agree()).status]).toEqual([200, 404])
  expect((await install.until('"type":"done"')).result.pin).toBe(question.digest)
  expect(await host.call('which')).toBe('1.0.0')
})

test('declining or leaving installs nothing, and runs no code', async () => {
  const { host, api } = await openConsole()
  const ran = marks(tempDir())
  const json = { source: pluginDir({}, '', { top: ran.leave('ran') }), enable: true }
  const left = follow(await api('addons/install', { json }))
  await left.until('"question"')
  await left.leave()
  const declined = follow(await api('addons/install', { json }))
  const { question } = await declined.until('"question"')
  await api(`addons/questions/${question.id}`, { json: { agreed: false } })
  await declined.until('E_DECLINED')
  expect([stateOf(host, 'sample'), ran.read()]).toEqual([undefined, []])
})

test.skipIf(!hasArchivers)('an upload goes by its name, and has no updates', async () => {
  const { api } = await openConsole()
  const body = readFileSync(zipOf(entriesOf(release('1.0.0'))))
  await follow(await api('addons/upload?name=../my.zip', { method: 'POST', body })).until(
    '"type":"done"',
  )
  expect((await (await api('addons')).json()).at(-1).source).toBe('.._my.zip')
  const check = follow(await api('addons/updates', { json: { check: true } }))
  expect((await check.until('"type":"done"')).result).toMatchObject([{ status: 'skipped' }])
  const wrong = follow(await api('addons/upload?name=photo.zip', { method: 'POST', body: 'no' }))
  expect((await wrong.until('E_SOURCE_INVALID')).message).toMatch(/^photo\.zip /)
})

test.skipIf(!hasArchivers)('an upload is kept for sync, while a version needs it', async () => {
  const home = tempDir()
  const { host, api } = await openConsole({ home })
  const upload = async (version, end = '"type":"done"') => {
    const body = readFileSync(zipOf(entriesOf(release(version))))
    await follow(await api(`addons/upload?name=${version}`, { method: 'POST', body })).until(end)
  }
  const kept = () =>
    readdirSync(join(home, 'uploads'), { recursive: true }).flatMap(
      (path) => /[\d.]+\.zip$/.exec(path)?.[0] ?? [],
    )
  for (const version of ['1.0.0', '2.0.0', '3.0.0']) await upload(version)
  await upload('0.1.0', '"code"')
  expect(kept().sort()).toEqual(['2.0.0.zip', '3.0.0.zip'])
  expect(readFileSync(join(home, 'addons.lock'), 'utf8')).not.toContain(home)

  rmSync(join(home, 'addons/plugins/sample/index.ts'))
  expect(await host.sync()).toMatchObject([{ status: 'repaired', version: '3.0.0' }])
  await host.uninstall('sample')
  expect(kept()).toEqual([])
})

test.skipIf(!hasSandbox)('a rollback to wider permissions asks', async () => {
  const { host, api } = await openConsole()
  await host.install(pluginDir({ permissions: { env: ['WIDE'] } }, ''), { enable: true })
  await host.install(pluginDir({ version: '2.0.0', permissions: {} }, ''))
  async function rollBack(agreed, end) {
    const stream = follow(await api('addons/sample/rollback', { json: {} }))
    const { question } = await stream.until('"question"')
    expect(question).toMatchObject({
      action: 'permissions',
      addon: { permissions: { env: ['WIDE'] } },
      newPermissions: { env: ['WIDE'] },
    })
    await api(`addons/questions/${question.id}`, { json: { agreed } })
    await stream.until(end)
    return stateOf(host, 'sample').version
  }
  expect(await rollBack(false, 'E_DECLINED')).toBe('2.0.0')
  expect(await rollBack(true, '"type":"done"')).toBe('1.0.0')
})

test("pages hear add-ons' alerts and web addresses, and no other address", async () => {
  const { host, api } = await openConsole()
  const body = `this.addCmd('tell', { run: () => this.host.alert('Tea is ready') })
    this.addCmd('web', { run: () => this.host.openUrl('https://example.com') })
    this.addCmd('script', { run: () => this.host.openUrl('javascript:void 0') })`
  await host.install(pluginDir({}, body), { enable: true })
  const events = follow(await api('events'))
  await events.until('connected')
  await host.call('tell')
  await host.call('web')
  expect((await events.until('"alert"')).data).toEqual({ message: 'Tea is ready' })
  expect((await events.until('"url"')).data).toMatchObject({
    addon: 'sample',
    url: 'https://example.com/',
  })
  await expect(host.call('script')).rejects.toThrow('only http(s)')
})

test('an alert goes to the log while no page is open', async () => {
  const logged = []
  const { host, api } = await openConsole({ log: ({ message }) => logged.push(message) })
  const body = `this.addCmd('tell', { params: [{ name: 'text' }], run: ({ text }) => this.host.alert(text) })`
  await host.install(pluginDir({}, body), { enable: true })
  await host.call('tell', { text: 'before' })
  const events = follow(await api('events'))
  await events.until('connected')
  await host.call('tell', { text: 'during' })
  expect(logged).toEqual(['before'])
  await events.leave()
  await expect
    .poll(() => host.call('tell', { text: 'after' }).then(() => logged))
    .toEqual(['before', 'after'])
})

describe.skipIf(!hasBrowser || !hasArchivers)('in a browser', () => {
  const press = (within, name) => within.getByRole('button', { name, exact: true }).last().click()
  async function choose(page, name) {
    await press(page, 'Actions for Sample')
    await page.getByRole('menuitem', { name }).click()
  }

  test.skipIf(!hasSandbox)('offers the grant that a denial names, and revokes it', async () => {
    const { host, server } = await openConsole()
    const file = join(tempDir({ 'notes.txt': 'tweet' }), 'notes.txt')
    const read = `process.getBuiltinModule('fs').readFileSync(${JSON.stringify(file)}, 'utf8')`
    const body = `this.addCmd('peek', { instruction: 'Read the notes.', run: () => ${read} })`
    await host.install(pluginDir({ permissions: {} }, body), { enable: true })
    const page = await openPage(server, '/commands')
    await press(page, 'Try peek')
    await press(page, 'Run')
    await press(page, 'Review the permission…')
    const offer = page.getByRole('dialog', { name: 'Grant sample a permission?' })
    expect(await offer.locator('pre').textContent()).toBe(file)
    expect(stateOf(host, 'sample').permissions).toEqual({})
    expect(await violations(page)).toEqual([])
    await press(offer, 'Grant')
    await offer.waitFor({ state: 'detached' })
    await press(page, 'Run')
    await page.getByText('tweet').waitFor()

    await page.keyboard.press('Escape')
    await page.evaluate(`location.hash = '/addons'`)
    await choose(page, 'Permissions')
    await page.getByText(file).waitFor()
    await press(page, `Revoke ${file}`)
    await page.getByText('It can use only its own folder and data.').waitFor()
    await expect(host.call('peek')).rejects.toMatchObject({ code: 'E_PERMISSION_DENIED' })
  })

  test('installs a ZIP after consent, says what it needs, and removes it', async () => {
    const { host, server } = await openConsole()
    const settings = [{ name: 'key', type: 'text', required: true }]
    const files = release('1.0.0', {
      settings,
      description: '<b>Plain</b>',
      permissions: { net: ['example.com'] },
    })
    const buffer = readFileSync(zipOf(entriesOf(files)))
    const page = await openPage(server)
    await press(page, 'Install')
    await page
      .locator('dialog [type=file]')
      .setInputFiles({ name: 'sample.zip', mimeType: 'application/zip', buffer })
    if (!hasSandbox) await press(page, 'Go on without a sandbox')
    const facts = await page.locator('dialog dl').textContent()
    expect(facts).toMatch(/sample\.zip.*[0-9a-f]{64}.*example\.com/)
    expect(stateOf(host, 'sample')).toBeUndefined()
    await press(page, 'Enable')
    await page.getByText('Installed Sample 1.0.0').waitFor()
    expect(
      await page.getByRole('link', { name: 'in the settings of sample' }).getAttribute('href'),
    ).toBe('#/settings/sample')
    await page.getByText('<b>Plain</b>').waitFor()
    expect(await violations(page)).toEqual([])

    await host.settings.set('sample', 'key', 'mine')
    await choose(page, 'Remove')
    await page.getByLabel('Delete its settings').check()
    await press(page, 'Remove')
    await page.getByText('No add-ons of your own yet').waitFor()
    await host.install(tempDir(files))
    expect(await host.settings.get('sample', 'key')).not.toBe('mine')
  })

  test.skipIf(!hasSandbox)(
    'takes a dropped ZIP, and installs nothing if that is cancelled',
    async () => {
      const { host, server } = await openConsole()
      const page = await openPage(server)
      await page.getByText('No add-ons of your own yet').waitFor()
      const bytes = [...readFileSync(zipOf(entriesOf(release('1.0.0'))))]
      await page.evaluate(`{
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([new Uint8Array([${bytes}])], 'dropped.zip'))
      dispatchEvent(new DragEvent('drop', { dataTransfer }))
    }`)
      await page.getByText('dropped.zip').waitFor()
      expect(await violations(page)).toEqual([])
      await press(page, 'Cancel')
      await page.getByRole('dialog').waitFor({ state: 'detached' })
      expect(stateOf(host, 'sample')).toBeUndefined()
    },
  )

  test.skipIf(!hasSandbox)(
    'adds a catalog, installs from it, updates, rolls back and switches',
    async () => {
      const { host, server } = await openConsole()
      const dir = tempDir()
      const publish = (version) => {
        writeFiles(join(dir, 'sample'), release(version))
        writeFiles(dir, { 'addons.json': catalogText(entry({ version })) })
      }
      publish('1.0.0')
      const page = await openPage(server, '/addons/catalog')
      await press(page, 'Add a catalog')
      await page.getByLabel('URL or path').fill(join(dir, 'addons.json'))
      await press(page, 'Add')
      await press(page, 'Install Sample')
      await page.locator('dialog dl').waitFor()
      expect(await violations(page)).toEqual([])
      await press(page, 'Enable')
      await page.getByText('Installed Sample 1.0.0').waitFor()

      publish('1.1.0')
      await press(page, 'Check for updates')
      await page.getByText('Update to 1.1.0').waitFor()
      await press(page, 'Actions for Sample')
      await page.getByRole('menu').waitFor()
      expect(await page.getByRole('menuitem').allTextContents()).toEqual([
        'Details',
        'Settings',
        'Permissions',
        'Update',
        'Remove',
      ])
      await page.keyboard.press('Escape')
      await press(page, 'Update to 1.1.0')
      await page.getByText('Installed Sample 1.1.0').waitFor()
      expect(await host.call('which')).toBe('1.1.0')
      await choose(page, 'Roll back to 1.0.0')
      await page.getByText('Sample is back at 1.0.0').waitFor()

      await page.getByRole('switch', { name: 'Enable Sample' }).click()
      await page.getByRole('switch', { name: 'Enable Sample', checked: false }).click()
      await press(page, 'Enable')
      await page.getByRole('switch', { name: 'Enable Sample', checked: true }).waitFor()
      expect(await host.call('which')).toBe('1.0.0')
      await page.getByRole('searchbox').fill('no such thing')
      await page.getByText('Nothing matches').waitFor()
    },
  )
})
