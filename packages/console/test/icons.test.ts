import { expect, test } from 'vitest'
import { manifest, tempDir } from '../../../test/support/files.js'
import { openConsole } from './support/browser.js'

test("the list has an add-on's icon, whose image is given only as a data URL", async () => {
  const { host, api } = await openConsole()
  const svg = '<svg xmlns="http://www.w3.org/2000/svg"/>'
  const files = {
    'manifest.json': JSON.stringify(manifest({ type: 'theme', icon: 'icon.svg' })),
    'app.css': '',
  }
  await expect(host.install(tempDir(files))).rejects.toThrow('_assets/icon.svg')
  await host.install(tempDir({ ...files, '_assets/icon.svg': svg }))
  const list = await (await api('addons')).json()
  expect(list.find(({ id }) => id === 'sample').icon).toEqual({ file: 'icon.svg' })
  expect(await (await api('addons/sample/icon')).json()).toEqual({
    src: `data:image/svg+xml;base64,${btoa(svg)}`,
  })
  expect((await api('addons/other/icon')).status).toBe(404)
})
