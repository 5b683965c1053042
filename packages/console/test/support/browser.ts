// The console on a host of the test's own, in real Chromium. Its pages must be built first.
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { serveConsole } from '@addons/console'
import { standard } from '@addons/standard'
import axe from 'axe-core'
import { chromium } from 'playwright-core'
import { afterAll, expect, onTestFinished } from 'vitest'
import { tempDir } from '../../../../test/support/files.js'
import { openHost } from '../../../host/test/hosts.js'

const candidates = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((dir) =>
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(dir, name)),
  )
const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync)

export const hasBrowser = executablePath !== undefined

const DISABLED = [
  // Each of these starts a process for every window, and no test needs it.
  ...[
    'SpareRendererForSitePerProcess',
    'WebUIOmniboxPopup',
    'WebUIOmniboxAimPopup',
    'InitialWebUI',
    'WebUIReloadButton',
    'PreloadTopChromeWebUI',
  ],
  // This list replaces Playwright's, of which these keep the browser off the network and its pages steady.
  ...[
    'AimEnabled',
    'LensOverlay',
    'MediaRouter',
    'NetworkTimeServiceQuerying',
    'OptimizationHints',
    'PreconnectToSearch',
    'Translate',
  ],
  ...['DestroyProfileOnBrowserClose', 'HttpsUpgrades', 'PaintHolding'],
]

let launching
afterAll(async () => (await launching)?.close())

/** A host and its console, with no browser. `api` sends a request with the token. */
export async function openConsole(hostOptions = {}) {
  const host = await openHost({ home: tempDir(), builtins: standard, ...hostOptions })
  const server = await serveConsole(host)
  onTestFinished(() => server.close())
  const api = (path, { json, ...init } = {}) =>
    fetch(new URL(`api/${path}`, server.url), {
      ...(json !== undefined && { method: 'POST', body: JSON.stringify(json) }),
      ...init,
      headers: { Authorization: `Bearer ${server.token}`, ...init.headers },
    })
  return { host, server, api }
}

/** Opens a page such as `/chat`. An uncaught error in it fails the test. */
export async function openPage(server, path = '/addons', contextOptions = {}) {
  const args = [
    '--disable-gpu',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-sync',
    `--disable-features=${DISABLED.join(',')}`,
  ]
  launching ??= chromium.launch({ executablePath, args })
  const context = await (await launching).newContext(contextOptions)
  const page = await context.newPage()
  const errors = []
  page.on('pageerror', (error) => errors.push(error))
  page.setDefaultTimeout(20_000)
  onTestFinished(async () => {
    await context.close()
    expect(errors).toEqual([])
  })
  await page.goto(`${server.url}#${path}`)
  return page
}

/** What axe finds serious or critical on the page as it is now. */
export async function violations(page) {
  if (!(await page.evaluate('Boolean(window.axe)'))) await page.evaluate(axe.source)
  // Describing and sending all that passed would take longer than the checks.
  const found = await page.evaluate(
    `axe.run({ iframes: false, resultTypes: ['violations'] }).then((all) => all.violations)`,
  )
  return found
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120)).join(' | ')}`)
}
