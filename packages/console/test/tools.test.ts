import { standard } from '@addons/standard'
import { BaseTool, html } from '@addons/tool'
import { describe, expect, test } from 'vitest'
import { manifest, tempDir } from '../../../test/support/files.js'
import { hasBrowser, openConsole, openPage, violations } from './support/browser.js'

const NOTEPAD = { menu: 'toolbar', tool: 'notepad', id: '0' }
const stateOf = async (api) => (await api('tools')).json()

test('the rail runs no tool, and tabs come back after a restart', async () => {
  const home = tempDir()
  let loads = 0
  const notepad = standard.find(({ manifest }) => manifest.id === 'notepad')
  const builtins = [{ ...notepad, load: () => ++loads && notepad.load() }]
  const first = await openConsole({ home, builtins })
  expect((await stateOf(first.api)).toolbar).toMatchObject([{ title: 'Notepad' }])
  expect(loads).toBe(0)
  const [{ id }] = (await (await first.api('tools/run', { json: NOTEPAD })).json()).tabs
  await first.api(`tools/surfaces/${id}/move`, { json: { column: 1 } })
  await first.api(`tools/surfaces/${id}/rename`, { json: { name: 'Ideas' } })
  await first.server.close()
  await first.host.close()
  const { api } = await openConsole({ home, builtins })
  expect((await stateOf(api)).tabs).toMatchObject([{ id, title: 'Ideas', columnIdx: 1 }])
})

test('stored tabs of a newer format are refused, and left as they are', async () => {
  const { api, host } = await openConsole()
  await host.store.update('console/workspace', () => ({ version: 2 }))
  expect((await stateOf(api)).error.code).toBe('E_FORMAT_NEWER')
  expect(await host.store.get('console/workspace')).toEqual({ version: 2 })
})

describe.skipIf(!hasBrowser)('in a browser', () => {
  const frameIn = (parent) => parent.locator('iframe').contentFrame()
  const choose = async (page, button, entry) => {
    await page.getByRole('button', { name: button, exact: true }).click()
    await page.getByRole('menuitem', { name: entry }).click()
  }

  test('a tool opens as a tab, which is kept, moved, renamed, restored and taken away', async () => {
    const { server, host } = await openConsole()
    const page = await openPage(server)
    const note = (name) => frameIn(page.getByRole('tabpanel', { name, exact: true }))
    await page.getByRole('navigation').getByRole('button', { name: 'Notepad' }).click()
    await note('Notepad').getByRole('textbox').fill('\n</textarea> żółw')
    await note('Notepad').getByText('Saved').waitFor()

    await choose(page, 'Add a tab', 'New notepad')
    await page.getByRole('tab', { name: 'Notepad', exact: true }).click()
    await choose(page, 'Actions for Notepad', 'Move to the right column')
    await page.getByRole('tablist', { name: 'Tabs on the right' }).getByRole('tab').dblclick()
    await page.getByRole('textbox', { name: 'Name' }).fill('Ideas')
    await page.keyboard.press('Enter')
    // A frame that had loaded again would not say so.
    await note('Ideas').getByText('Saved').waitFor()
    expect(await violations(page)).toEqual([])

    await page.reload()
    expect(await note('Ideas').getByRole('textbox').inputValue()).toBe('\n</textarea> żółw')
    await page.setViewportSize({ width: 390, height: 800 })
    await expect.poll(() => page.getByRole('tablist').count()).toBe(1)
    expect(await page.getByRole('tab').allTextContents()).toEqual(['Notepad 2', 'Ideas'])
    await host.disable('notepad')
    await page.getByText('No tabs are open').waitFor()
  })

  test('a tool opens as a dialog over any page, and again when it reloads', async () => {
    let runs = 0
    class Sender extends BaseTool {
      run = ++runs
      setupMenu = () => ({ open: { title: 'Send', handler: this.onMenuAction } })
      setupDialogs = () => ({
        main: {
          view: html`<button onclick="addons.send('preview', { path: 'a.txt' })">Run ${this.run}</button>`,
        },
      })
    }
    const { server, host } = await openConsole()
    await host.add(Sender, { manifest: manifest({ id: 'sender', type: 'tool', name: 'Sender' }) })
    const page = await openPage(server)
    await choose(page, 'Tools menu', 'Send')
    const dialog = page.getByRole('dialog', { name: 'Sender' })
    const used = page.waitForRequest(/surfaces\/.*\/use$/)
    await frameIn(dialog).getByText(`Run ${runs}`).click()
    await used
    expect(page.url()).toContain('#/addons')
    expect(await violations(page)).toEqual([])
    // Only Files may ask for a preview.
    expect(await page.locator('.tool-preview').count()).toBe(0)

    await host.reload('sender')
    await frameIn(dialog).getByText('Run 2').click()
    await page.keyboard.press('Escape')
    await expect.poll(() => page.locator('dialog').count()).toBe(0)
  })
})
