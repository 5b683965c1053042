import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseIni } from '@addons/core/internal/locale'
import { colord, extend } from 'colord'
import a11y from 'colord/plugins/a11y'
import { describe, expect, test } from 'vitest'
import {
  addonDir,
  hasShared,
  root,
  shared,
  tempDir,
  writeFiles,
} from '../../../test/support/files.js'
import { openHost } from '../../host/test/hosts.js'
import { hasBrowser, openConsole, openPage, violations } from './support/browser.js'

extend([a11y])

const theme = (id, files) => addonDir({ id, type: 'theme', entrypoint: undefined }, files)
const pack = (id, files) => addonDir({ id, type: 'locale', entrypoint: undefined }, files)
const ini = (...lines) => ['[LOCALE]', ...lines].join('\n')
const NAMES = ['primary', 'secondary', 'secondaryDark', 'primaryText', 'secondaryText']
const palette = (...colors) =>
  `<!--?xml version="1.0"?-->\n<resources>${colors.map((color, index) => `<color name="${NAMES[index]}Color">${color}</color>`).join('\r\n')}</resources>`

async function open(homeFiles = {}) {
  const home = tempDir(homeFiles)
  const { host, server, api } = await openConsole({ home, builtins: [] })
  const read = async (settings = {}) => {
    await api('appearance', { method: 'PUT', json: settings })
    return (await api('appearance')).json()
  }
  return { home, host, server, api, read }
}

describe('themes', () => {
  test('sheets are stacked in order, and only the highest palette counts', async () => {
    const { host, read } = await open({
      'path.cfg': 'work',
      'css/app.css': 'base',
      'css/Sea/app.css': 'base sea',
      'css/Sea/app.xml': palette('#ff0000', '#000000'),
      'work/css/app.css': 'profile',
      'work/css/sea/app.css': 'profile sea',
    })
    await host.install(
      theme('sea', { 'Theme/APP.CSS': '\uFEFFadd-on', 'Theme/app.xml': palette('#8000ffff') }),
    )
    const { app, variables } = (await read({ theme: 'SEA' })).theme
    expect(app).toEqual(['base', 'base sea', 'add-on', 'profile', 'profile sea'])
    expect(variables).toMatchObject({
      '--qtmaterial-primarycolor': '#00ffff80',
      '--accent': '#00ffff',
    })
    expect(variables).not.toHaveProperty('--qtmaterial-secondarycolor')
    await host.disable('sea')
    expect((await read()).theme.app).not.toContain('add-on')
  })

  test('ids give titles and brightness, and an unknown one is dark', async () => {
    const ids = ['deep_sea-dark', 'deep_sea-light', 'light', 'moonlight']
    const { read } = await open(Object.fromEntries(ids.map((id) => [`css/${id}/chat.css`, ''])))
    const { themes, theme } = await read({ theme: '../gone-light' })
    expect(theme).toMatchObject({ id: 'dark', brightness: 'dark' })
    expect(themes.map(Object.values)).toEqual([
      ['dark', 'Dark', 'dark', false],
      ['light', 'Light', 'light', false],
      ['deep_sea-dark', 'Deep Sea', 'dark', true],
      ['deep_sea-light', 'Deep Sea', 'light', true],
      ['moonlight', 'Moonlight', 'dark', false],
    ])
  })

  test.each([
    ['dark teal', '#1de9b6', '#232629', '#31363b', '#000000', '#ffffff'],
    ['light blue', '#2979ff', '#f5f5f5', '#e6e6e6', '#3c3c3c', '#555555'],
    ['light cyan', '#00e5ff', '#f5f5f5', '#e6e6e6', '#000000', '#000000'],
    ['opposed', 'navy', 'white', 'black', 'navy', 'black'],
  ])('the palette %s is readable', async (_, ...colors) => {
    const { read } = await open({ 'css/app.xml': palette(...colors) })
    const { variables } = (await read()).theme
    const contrast = (one, other) => colord(variables[`--${one}`]).contrast(variables[`--${other}`])
    for (const ink of ['text', 'muted', 'accent', 'success', 'warning', 'danger'])
      for (const surface of ['bg', 'panel', 'raised'])
        expect(contrast(ink, surface)).toBeGreaterThanOrEqual(4.5)
    expect(contrast('on-accent', 'accent')).toBeGreaterThanOrEqual(4.5)
  })

  test('what cannot be used is named, and the rest applies', async () => {
    const { read } = await open({
      'css/app.css': Buffer.from('a {}', 'utf16le'),
      'css/app.xml': palette('red; } * { display: none', '#101010'),
      'css/chat.css': 'a {}',
    })
    expect((await read()).theme).toMatchObject({
      app: [],
      chat: ['a {}'],
      variables: { '--panel': '#101010' },
      problems: [expect.stringContaining('"primaryColor"'), expect.stringContaining('UTF-8')],
    })
  })

  test('a theme that changed after it was pinned is not applied, and no feature gets its folder', async () => {
    const { home, host, read } = await open()
    await host.install(theme('sea', { 'app.css': 'a {}' }))
    expect(host.folders()).toEqual([])
    writeFiles(home, { 'addons/themes/sea/app.css': 'b {}' })
    expect((await read({ theme: 'sea' })).theme).toMatchObject({
      app: [],
      problems: [expect.any(String)],
    })
  })
})

describe('languages', () => {
  test("the console's texts are the lowest layer, and language comes before layer", async () => {
    const { host, read } = await open({ 'locale/locale.pl.ini': ini('console.close = Profil') })
    await host.install(
      pack('words', {
        'locale.en.ini': ini('console.cancel = Never mind', 'console.nav.chat = Talk'),
        'locale.pl.ini': ini('console.nav.chat = Talk', 'console.close = Pakiet'),
      }),
    )
    expect((await read()).texts['console.cancel']).toBe('Never mind')
    expect((await read({ lang: 'pl_PL' })).texts).toMatchObject({
      'console.cancel': 'Anuluj',
      'console.nav.chat': 'Talk',
      'console.close': 'Profil',
    })
    expect((await read({ lang: 'not a tag' })).language.tag).toBe('en')
  })
})

describe.skipIf(!hasBrowser)('in Chromium', () => {
  const token = (page, name) =>
    page.evaluate((name) => getComputedStyle(document.body).getPropertyValue(name), name)
  const choose = async (page, menu, name) => {
    await page.getByRole('button', { name: menu }).click()
    await page.getByRole('menuitemradio', { name }).click()
  }

  test('the menu switches theme and language with no reload, and gives the texts', async () => {
    const { host, server } = await open()
    for (const name of ['harbor', 'german']) await host.install(join(root, 'examples', name))
    const page = await openPage(server)
    await page.getByRole('navigation').waitFor()
    await page.evaluate(`heard = []; addEventListener('appearance', () =>
      heard.push(document.documentElement.lang + getComputedStyle(document.body).backgroundColor))`)
    await choose(page, 'Appearance', 'Harbor')
    await page.locator('[data-theme=harbor]').waitFor()
    await choose(page, 'Appearance', 'Deutsch')
    await page.getByRole('button', { name: 'Darstellung' }).click()
    expect(await page.evaluate('heard')).toEqual(['enrgb(11, 22, 34)', 'dergb(11, 22, 34)'])
    expect(await violations(page)).toEqual([])

    const downloading = page.waitForEvent('download')
    await page.getByRole('menuitem', { name: 'Texte zum Übersetzen laden' }).click()
    const download = await downloading
    expect(download.suggestedFilename()).toBe('locale.de.ini')
    const { entries, problems } = parseIni(readFileSync(await download.path(), 'utf8'))
    expect(problems).toEqual([])
    expect([entries.get('console.close'), entries.get('console.title')]).toEqual([
      'Schließen',
      'Addons',
    ])
  })

  test("a page follows another host's settings, and a linked theme's saves", async () => {
    const { home, server } = await open()
    const page = await openPage(server, '/chat')
    await page.locator('.chat').waitFor()
    const asked = []
    page.on('request', (request) => asked.push(request.url()))
    const dir = theme('paper-light', {
      'app.xml': palette('#00e5ff', '#f5f5f5', '#e6e6e6'),
      'app.css': `@import "${server.url}fetched.css"; QWidget { color: red } * { line-height: 0 }
        :root { --radius: 1px; --shadow: url(fetched.png) } nav { background: url(fetched.png)`,
      'chat.css': 'body {{ --mark: {QTMATERIAL_PRIMARYCOLOR}; }}',
    })
    const other = await openHost({ home })
    await other.install(dir, { link: true })
    await other.settings.update('app', { theme: 'paper-light', lang: 'ar' })
    await page.locator('[data-theme=paper-light][data-brightness=light][dir=rtl]').waitFor()
    expect(await token(page, '--radius')).toBe('1px')
    expect(await token(page, 'line-height')).toBe('21px')
    expect(await token(page, '--shadow')).not.toContain('url')
    expect(await token(page, '--mark')).toBe('')
    const inChat = (chat) => getComputedStyle(chat).getPropertyValue('--mark')
    expect(await page.locator('.chat').evaluate(inChat)).toBe('#00e5ff')
    expect(await violations(page)).toEqual([])

    writeFiles(dir, { 'app.css': ':root { --radius: 2px }' })
    await expect.poll(() => token(page, '--radius')).toBe('2px')
    expect(asked.filter((url) => url.includes('fetched'))).toEqual([])
  })

  test.skipIf(!hasShared)("PyGPT's own theme and locale packages apply", async () => {
    const { host, server, read } = await open()
    for (const name of ['example-extension-dark', 'example-locale'])
      await host.install(shared('real', 'pygpt', name))
    const { texts } = await read({ theme: 'light' })
    expect(texts['extension.example.message']).toBe('Hello from an external locale Add-on')
    const page = await openPage(server)
    await choose(page, 'Appearance', 'Example Extension')
    await page.locator('[data-theme=example-extension-dark][data-brightness=dark]').waitFor()
    const rule = await page.evaluate('document.adoptedStyleSheets[1].cssRules[0].cssText')
    expect(rule).toMatch(/^QToolTip \{ border: 1px solid/i)
    expect(await violations(page)).toEqual([])
  })
})
