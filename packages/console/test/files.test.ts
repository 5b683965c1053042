import { readFileSync, symlinkSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { addonDir, root, tempDir } from '../../../test/support/files.js'
import { stateOf } from '../../host/test/hosts.js'
import { hasBrowser, openConsole, openPage, violations } from './support/browser.js'

async function browsing(files) {
  const opened = await openConsole()
  const dir = tempDir(files)
  await opened.host.settings.set('file-browser', 'folder', dir)
  const preview = async (path) => (await opened.api('files/preview', { json: { path } })).json()
  return { ...opened, dir, preview }
}

async function openFiles(server) {
  const page = await openPage(server)
  await page.getByRole('button', { name: 'Files', exact: true }).first().click()
  const list = page.frameLocator('.tool-frame iframe')
  const select = (name) => list.getByRole('option', { name }).click()
  return { page, list, select, shown: page.frameLocator('.file-preview iframe') }
}

const previewDir = (id, members) =>
  addonDir(
    { id, type: 'file_preview' },
    {
      'index.ts': `import { BaseFilePreview } from '@addons/file-preview'
export default class extends BaseFilePreview { ${members} }`,
    },
  )

/** Silence: 8,000 samples of one byte to the second. */
function wav(seconds) {
  const head = Buffer.from(
    '524946460000000057415645666d74201000000001000100401f0000401f0000010008006461746100000000',
    'hex',
  )
  head.writeUInt32LE(36 + seconds * 8000, 4)
  head.writeUInt32LE(seconds * 8000, 40)
  return Buffer.concat([head, Buffer.alloc(seconds * 8000, 128)])
}

test('nothing outside the folder is previewed or downloaded', async () => {
  const { api, dir, preview } = await browsing({ 'a.txt': 'inside' })
  const other = tempDir({ 'b.txt': 'outside' })
  symlinkSync(other, join(dir, 'link'), 'junction')
  const download = (path) => api(`files/download?${new URLSearchParams({ path })}`)
  expect(await (await download('a.txt')).text()).toBe('inside')
  for (const path of ['link/b.txt', '../b.txt', join(other, 'b.txt')]) {
    expect((await preview(path)).error.code).toBe('E_FORBIDDEN')
    expect((await download(path)).status).toBe(403)
  }
})

test('only the preview that matches is activated', async () => {
  const { host, preview } = await browsing({ 'a.CSV': 'a,b' })
  expect((await preview('a.CSV')).view.addon).toBe('csv-preview')
  const active = host
    .list()
    .filter(({ type, state }) => type === 'file_preview' && state === 'active')
  expect(active.map(({ id }) => id)).toEqual(['csv-preview'])
  expect(stateOf(host, 'text-preview').state).toBe('ready')
})

test('a broken accepts is reported, and the next preview is used', async () => {
  const { host, preview } = await browsing({ 'a.txt': 'a' })
  await host.install(
    previewDir('broken', "accepts() { throw new Error('No luck') } createView() {}"),
    { enable: true },
  )
  const { view, errors } = await preview('a.txt')
  expect(view.addon).toBe('text-preview')
  expect(errors).toMatchObject([{ message: expect.stringContaining('No luck') }])
})

test('a locale pack translates Files, Notepad and the previews, and may leave keys out', async () => {
  const { host, api, server, preview } = await browsing({ 'a.txt': '' })
  const pack = { 'locale.de.ini': '[LOCALE]\nfiles.title = Dateien\npreview.empty = Nichts drin' }
  await host.install(addonDir({ type: 'locale', entrypoint: undefined }, pack))
  async function shownIn(lang) {
    await host.settings.set('app', 'lang', lang)
    const { toolbar } = await (await api('tools')).json()
    const page = await (await fetch(new URL((await preview('a.txt')).view.src, server.url))).text()
    return [...toolbar.map(({ title }) => title).sort(), /<p class="muted">(.*?)</.exec(page)[1]]
  }
  expect(await shownIn('pl')).toEqual(['Notatnik', 'Pliki', 'Plik jest pusty.'])
  expect(await shownIn('de')).toEqual(['Dateien', 'Notepad', 'Nichts drin'])
  expect(await (await api('appearance/texts')).text()).toContain('# Files\nfiles.title = Dateien')
  expect(host.locale.check()).toEqual([])
})

describe.skipIf(!hasBrowser)('Files in a browser', () => {
  test('is browsed by keyboard, with 500 entries and no link that leads outside', async () => {
    const many = Array.from({ length: 500 }, (_, index) => [
      `many/${index + 1}.md`,
      `# Note ${index + 1}`,
    ])
    const { server, dir } = await browsing(Object.fromEntries(many))
    symlinkSync(tempDir(), join(dir, 'link'), 'junction')
    const { page, list, shown } = await openFiles(server)
    await list.getByRole('option', { name: 'many' }).waitFor()
    expect(await list.getByRole('option').count()).toBe(1)
    await list.getByRole('listbox').press('Enter')
    await list.getByRole('option', { name: '1.md', exact: true }).waitFor()
    await page.keyboard.press('End')
    await page.keyboard.press('Enter')
    await shown.getByRole('heading', { name: 'Note 500' }).waitFor()
    expect(await list.getByRole('option').count()).toBeLessThan(100)
    await page.keyboard.type('432.')
    await page.keyboard.press('Enter')
    await shown.getByRole('heading', { name: 'Note 432' }).waitFor()
    await page.keyboard.press('Backspace')
    await list.getByRole('option', { name: 'many' }).waitFor()
    expect(await violations(page)).toEqual([])
  })

  test('an installed preview outranks a built-in, and its failure offers a download', async () => {
    const { host, server } = await browsing({ 'a.json': '{"bees": 4}', 'bad.json': '{' })
    await host.install(join(root, 'examples/json-tree'), { enable: true, trust: true })
    const { page, select, shown } = await openFiles(server)
    await select('bad.json')
    await page.locator('.file-preview').getByRole('alert').waitFor()
    const saved = page.waitForEvent('download')
    await page.getByRole('button', { name: 'Download' }).click()
    expect(readFileSync(await (await saved).path(), 'utf8')).toBe('{')
    expect(await violations(page)).toEqual([])
    await select('a.json')
    await shown.locator('.tree').getByText('bees').waitFor()
    await host.disable('json-tree')
    await shown.locator('pre').getByText('bees').waitFor()
  })

  test('audio can seek, and an SVG is drawn but runs and loads nothing', async () => {
    const asked = []
    const remote = createServer((request, response) =>
      response.end(String(asked.push(request.url))),
    )
    await new Promise((resolve) => remote.listen(0, '127.0.0.1', resolve))
    onTestFinished(() => remote.close())
    const url = `http://127.0.0.1:${remote.address().port}/`
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><image href="${url}"/><script>fetch('${url}')</script></svg>`
    const { server } = await browsing({ 'a.svg': svg, 'b.wav': wav(300), 'c.png': 'no picture' })
    const { page, select, shown } = await openFiles(server)
    await select('a.svg')
    expect(
      await shown.locator('img[src]').evaluate((img) => img.decode().then(() => img.naturalWidth)),
    ).toBe(40)
    await select('b.wav')
    const position = await shown.locator('audio[src]').evaluate(
      (audio) =>
        new Promise((resolve) => {
          audio.onseeked = () => resolve(audio.currentTime)
          audio.currentTime = 290
        }),
    )
    expect(position).toBe(290)
    await select('c.png')
    await shown.getByRole('alert').getByText('The file is damaged').waitFor()
    expect(asked).toEqual([])
    expect(await violations(page)).toEqual([])
  })
})
