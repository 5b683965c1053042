import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { BaseTool, Event, html, ToolMenuAction } from '@addons/tool'
import { testTool } from '@addons/tool/testkit'
import { describe, expect, onTestFinished, test } from 'vitest'
import { manifest, tempDir } from '../../../test/support/files.js'
import { openHost } from '../../host/test/hosts.js'
import { BasePlugin } from '../../plugin/src/index.js'

class Pad extends BaseTool {
  allowTab = true
  tabTitle = 'Pad'
  setupMenu() {
    return { open: { title: 'Open', handler: this.onMenuAction } }
  }
  setupDialogs() {
    return { main: { title: 'Main', view: html`<p>dialog</p>` } }
  }
  asTab(tab) {
    this.registerSurface(`tab ${tab.dataId}`, { tab })
    return html`<p>tab ${tab.dataId}</p>`
  }
}

async function open(fields = {}, options = {}) {
  let tool
  const source = () => {
    tool = Object.assign(new Pad(), fields)
    return tool
  }
  const kit = await testTool(source, { id: 'pad', ...options })
  onTestFinished(() => kit.close())
  return { kit, workspace: kit.workspace, tool }
}

const counts = ({ tabs, dialogs }) => [tabs.length, dialogs.length]
const titles = (items) => items.map(({ title }) => title)

describe('the menu action', () => {
  test.each([
    ['ALWAYS_DIALOG', [0, 1], [1, 1]],
    ['ALWAYS_TAB', [1, 0], [1, 0]],
    ['DIALOG_IF_TAB_EXISTS', [1, 0], [1, 1]],
    ['TAB_IF_EXISTS', [0, 1], [1, 0]],
  ])('%s, with no tab and with one', async (policy, without, withTab) => {
    const { kit, workspace } = await open({ onMenuClick: ToolMenuAction[policy] })
    const first = await kit.click('Open')
    expect(counts(first)).toEqual(without)
    for (const { id } of [...first.tabs, ...first.dialogs]) await workspace.close(id)
    await kit.click('Pad')
    await kit.click('Open')
    expect(counts(await kit.click('Open'))).toEqual(withTab)
  })

  test.each([
    { onMenuClick: ToolMenuAction.ALWAYS_TAB, allowTab: false },
    { onMenuClick: ToolMenuAction.ALWAYS_DIALOG, allowDialog: false },
  ])('a forbidden surface does not fall back: %o', async (fields) => {
    expect(counts(await (await open(fields)).kit.click('Open'))).toEqual([0, 0])
  })
})

describe('tabs', () => {
  test('a singleton gets one tab, even when asked twice at once, and leaves [+]', async () => {
    const { kit, tool, workspace } = await open({ multiTab: false })
    await Promise.all([tool.addTab(), tool.addTab(0, 1), tool.openTab()])
    expect(counts(await kit.state())).toEqual([1, 0])
    expect([tool.canAddTab(), tool.canOpenTab()]).toEqual([false, true])
    expect(await workspace.addMenu(0)).toEqual({ actions: [], tools: [] })
  })

  test("a tool's own [+] entry makes its tab in the column that was asked", async () => {
    const { kit, workspace } = await open({
      hideInTabTools: true,
      getTabMenu: (idx, column, caller) => [
        { title: 'New', handler: () => caller.addTab(idx, column) },
      ],
    })
    const { actions, tools } = await workspace.addMenu(1)
    expect(tools).toEqual([])
    expect((await kit.click('New', actions)).tabs).toMatchObject([{ columnIdx: 1 }])
  })

  test("a tab's menu acts on that tab, and not on the one in front", async () => {
    const { kit, tool, workspace } = await open({
      populateTabMenu(menu, tab) {
        menu.addAction({ title: 'Nothing', handler() {} })
        menu.addSeparator()
        menu.addAction({ title: 'Drop', handler: () => this.closeTab(tab) })
      },
    })
    const first = await tool.addTab()
    await tool.addTab()
    const menu = await workspace.tabMenu(first.id)
    expect(menu.map(({ separated }) => separated)).toEqual([undefined, true])
    expect((await kit.click('Drop', menu)).tabs).toMatchObject([{ dataId: 2 }])
  })

  test("the user's name comes first, and the tool's returns when it is emptied", async () => {
    const { kit, tool, workspace } = await open({ getTabTitle: ({ dataId }) => `Pad ${dataId}` })
    const { id } = await tool.openTab()
    await workspace.rename(id, 'Mine')
    expect((await kit.state()).tabs).toMatchObject([{ title: 'Mine', tooltip: 'Mine' }])
    await workspace.rename(id, ' ')
    expect(titles((await kit.state()).tabs)).toEqual(['Pad 1'])
  })

  test('closing releases the view, and frees its number', async () => {
    const { kit, workspace } = await open({
      asTab: () => ({ html: html`x`, actions: { a: () => 1 } }),
    })
    const [{ id, view }] = (await kit.click('Pad')).tabs
    expect(await view.call('a')).toBe(1)
    await workspace.close(id)
    await expect(view.call('a')).rejects.toMatchObject({ code: 'E_VIEW_CLOSED' })
    expect((await kit.click('Pad')).tabs).toMatchObject([{ dataId: 1 }])
  })

  test('a tab that cannot be drawn shows why, and can be tried again', async () => {
    let broken = true
    const { tool, workspace } = await open({ asTab: () => (broken ? undefined : html`fine`) })
    const { id } = await tool.openTab()
    expect(workspace.state.tabs[0].error.message).toContain('gave no view')
    broken = false
    await workspace.select(id)
    expect(workspace.state.tabs[0].view.html).toBe('fine')
  })
})

test.each([
  [true, ['a', 'b'], ['b', 'a']],
  [false, ['pad'], ['pad']],
])('dynamic dialogs, with multiDialog %s', async (multiDialog, order, refocused) => {
  const { kit, tool } = await open({
    multiDialog,
    dialogTypes: ['note'],
    getInstance: (_type, id) => ({ title: id, view: html`x` }),
  })
  await tool.showDialog('note', 'a')
  await tool.showDialog('note', 'b')
  expect(titles((await kit.state()).dialogs)).toEqual(order)
  expect(tool.canAddDialog()).toBe(multiDialog)
  await tool.showDialog('note', 'a')
  expect(titles((await kit.state()).dialogs)).toEqual(refocused)
  await tool.closeDialog('a')
  expect((await kit.state()).dialogs).toHaveLength(order.length - 1)
})

test('surfaces: in view, then last used, then a dialog; a recent dialog comes first', async () => {
  const { kit, tool, workspace } = await open(
    { onMenuClick: ToolMenuAction.ALWAYS_TAB },
    { others: { other: Pad } },
  )
  expect(await tool.resolveSurface()).toBeUndefined()
  expect(await tool.resolveSurface({ create: true })).toBe('tab 1')
  await tool.addTab()
  await tool.addTab(0, 1)
  await tool.markSurfaceUsed('tab 1')
  expect(await tool.resolveSurface()).toBe('tab 2')
  await workspace.setNarrow(true)
  expect(await tool.resolveSurface()).toBe('tab 3')
  await workspace.run({ menu: 'add', tool: 'other', column: 0 })
  expect(await tool.resolveSurface({ activate: true })).toBe('tab 1')
  expect(workspace.state.activeTab).toBe(workspace.state.tabs[0].id)

  tool.registerSurface('dialog', { dialogId: await tool.showDialog('main') })
  expect(await tool.resolveSurface()).toBe('dialog')
  await tool.openTab()
  expect(await tool.resolveSurface()).toBe('tab 1')
  for (const { id } of (await kit.state()).tabs) await workspace.close(id)
  expect(await tool.resolveSurface()).toBe('dialog')
  await tool.closeDialog()
  expect(await tool.resolveSurface()).toBeUndefined()
})

test('menus, titles and mappings follow the language, and setupTheme the theme', async () => {
  const dir = tempDir()
  mkdirSync(join(dir, 'locale'))
  const described = manifest({ id: 'pad', type: 'tool', entrypoint: 'index.ts:Pad' })
  writeFileSync(join(dir, 'manifest.json'), JSON.stringify(described))
  writeFileSync(join(dir, 'locale/locale.en.ini'), '[LOCALE]\nword = Note')
  writeFileSync(join(dir, 'locale/locale.pl.ini'), '[LOCALE]\nword = Notatka')
  const [label, legacy, themes] = [{}, {}, []]
  const fields = {
    tabTitle: 'word',
    setupMenu() {
      return { open: this.addLangMapping({ title: '', handler: this.openTab }, 'word') }
    },
    getLangMappings: () => [{ target: legacy, key: 'word' }],
    setupTheme() {
      themes.push(this.host.settings.get('theme'))
    },
  }
  const { kit, tool } = await open(fields, { dir })
  await kit.click('Note')
  expect(tool.addLangMapping(label, 'word', 'text').text).toBe('Note')
  await kit.setApp({ lang: 'pl', theme: 'light' })
  const { menu, tabs } = await kit.state()
  expect([...titles([...menu, ...tabs, legacy]), label.text]).toEqual(Array(4).fill('Notatka'))
  expect(themes).toEqual(['dark', 'light'])
})

test('hooks run in order; a reload redraws the same tabs, and disabling closes them', async () => {
  const ran = []
  const names = [
    'setupDialogs',
    'setup',
    'postSetup',
    'onUpdate',
    'onPostUpdate',
    'onExit',
    'onReload',
  ]
  const { kit, tool } = await open(
    Object.fromEntries(names.map((name) => [name, () => void ran.push(name)])),
  )
  const { id } = await tool.openTab()
  await kit.tick()
  const [before] = (await kit.state()).tabs
  await kit.kernel.renew('pad')
  const [after] = (await kit.state()).tabs
  expect(ran).toEqual([...names.slice(0, 6), ...names.slice(0, 3), 'onReload'])
  expect(after.id).toBe(id)
  expect(after.view).not.toBe(before.view)
  await kit.kernel.remove('pad')
  expect(await kit.state()).toMatchObject({ tabs: [], menu: [] })
})

test('a tool hears events before a plugin that was added earlier', async () => {
  const host = await openHost()
  const hear = (who) => (event) => {
    if (event.name === Event.INPUT_BEFORE) event.data.value += who
  }
  await host.add(Object.assign(new BasePlugin(), { id: 'plugin', handle: hear(' plugin') }))
  await host.add(Object.assign(new Pad(), { id: 'pad', handle: hear(' tool') }))
  expect((await host.dispatch(Event.INPUT_BEFORE, { value: 'hi' })).data.value).toBe(
    'hi tool plugin',
  )
})

test.each([
  [{ allow_tab: true }, 'allow_tab would never be read'],
  [{ onMenuClick: 'tab' }, 'onMenuClick'],
  [{ dialogOpener: 'show' }, 'has no show()'],
  [{ dialogTypes: ['a'] }, 'has no getInstance()'],
  [{ getToolbar: () => [{ title: 'A' }] }, 'lacks a title or a handler'],
  [{ setupMenu: async () => ({}) }, 'wrong shape'],
])('a slip is refused at load: %o', async (fields, message) => {
  await expect(open(fields)).rejects.toThrow(message)
})
