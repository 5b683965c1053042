import { BasePlugin } from '@addons/plugin'
import { expect, test } from 'vitest'
import { hasBrowser, openConsole, openPage, violations } from './support/browser.js'

class Maps extends BasePlugin {
  key = this.addOption('key', 'text', { required: true, secret: true })
}

test.skipIf(!hasBrowser).each([
  ['en', 'Set “key” in the settings of maps.'],
  ['pl', 'Ustaw „key” w ustawieniach dodatku maps.'],
])('a fix is a link to its page, in the language %s', async (lang, name) => {
  const { host, server } = await openConsole({ builtins: [] })
  await host.settings.set('app', 'lang', lang)
  await host.add(Maps, { manifest: { id: 'maps', name: 'Maps' } })
  const page = await openPage(server, '/addons', { locale: lang })
  const link = page.getByRole('link', { name })
  await link.waitFor()
  expect(await page.locator('.notice').textContent()).not.toContain('Set the option')
  expect(await violations(page)).toEqual([])
  await link.click()
  await page.waitForURL(/#\/settings\/maps$/)
})
