import { createServer } from 'node:http'
import { MODEL_LIST_POINT } from '@addons/core/internal'
import { BasePlugin } from '@addons/plugin'
import { describe, expect, onTestFinished, test } from 'vitest'
import { hasBrowser, openConsole, openPage, violations } from './support/browser.js'

const SECRET = 'sk-very-private-1234'

class Weather extends BasePlugin {
  tabs = { net: 'Network' }
  subtabs = { proxy: 'Proxy server' }
  constructor() {
    super()
    this.addOption('host', 'text', { label: 'Host', tab: 'net', subtab: 'proxy' })
    this.addOption('retries', 'int', { label: 'Retries', tab: 'net', max: 5, advanced: true })
    const urls = { 'Get a key': 'https://example.com/keys', Other: 'ftp://example.com' }
    this.addOption('key', 'text', { label: 'API key', secret: true, required: true, urls })
    this.addOption('city', 'text', { label: 'City', description: 'Where you are.', persist: true })
    this.addOption('unit', 'combo', { label: 'Unit', keys: { c: 'Celsius', f: 'Fahrenheit' } })
    const slider = { slider: true, min: 0, max: 2, multiplier: 100, step: 5 }
    this.addOption('risk', 'float', { label: 'Risk', value: 1, ...slider })
    this.addOption('show', 'bool_list', { label: 'Show', keys: ['Wind', 'Rain'] })
    this.addOption('places', 'dict', { label: 'Places', keys: { name: 'text', on: 'bool' } })
    this.addOption('model', 'model-selector', { label: 'Model', scope: 'llm' })
    this.addOption('agent', 'app-selector', { label: 'Agent' })
    this.addOption('tools', 'array[tools]', { label: 'Tools' })
    this.addOption('ping', 'button', { label: 'Test the connection' })
    this.addCmd('forecast', { run: () => 'Sun' })
    this.bus.on('weather.button', ({ data }) => this.bus.emit('heard', data))
  }
}

async function open(options?) {
  const opened = await openConsole(options)
  await opened.host.add(Weather, { manifest: { id: 'weather', name: 'Weather' } })
  const patch = (json) => opened.api('settings/weather', { method: 'PATCH', json })
  const get = async (path) => (await opened.api(path)).json()
  return { ...opened, patch, get, value: (name) => opened.host.settings.get('weather', name) }
}

test('F33: a client that sends back the mask, or nothing, leaves a secret as it is', async () => {
  const { host, patch, value } = await open()
  const { settings } = await (await patch({ key: SECRET })).json()
  const mask = settings.find(({ name }) => name === 'key').value
  for (const key of [mask, '']) expect((await patch({ key, city: 'Oslo' })).status).toBe(200)
  await host.settings.set('weather', 'key', mask)
  expect([await value('key'), await value('city')]).toEqual([SECRET, 'Oslo'])
  await patch({ key: null })
  expect(await value('key')).toBe('')
})

test('a save names every bad field, and stores nothing', async () => {
  const { patch, value } = await open()
  const { error } = await (await patch({ city: 'Oslo', retries: 9, unit: 'k', nope: 1 })).json()
  expect(Object.keys(error.fields)).toEqual(['retries', 'unit', 'nope'])
  expect(await value('city')).toBe('')
})

test('tabs follow their options, with General first at each level', async () => {
  const { tabs } = await (await open()).get('settings/weather')
  expect(tabs).toMatchObject([
    { id: 'general', subtabs: [] },
    {
      label: 'Network',
      subtabs: [
        { id: 'general', options: ['retries'] },
        { label: 'Proxy server', options: ['host'] },
      ],
    },
  ])
})

test('a button reaches its add-on, or says why it cannot', async () => {
  const { host, api, patch } = await open()
  const press = () => api('settings/weather/press', { json: { name: 'ping' } })
  expect((await (await press()).json()).error.code).toBe('E_SETTING_MISSING')
  await patch({ key: SECRET })
  const heard = new Promise((resolve) => host.bus.on('weather.heard', resolve))
  await press()
  expect(await heard).toMatchObject({ data: { name: 'ping' } })
})

test('pickers honour their scope, and only a configured provider lists models', async () => {
  const server = createServer((_, response) => {
    response.setHeader('Content-Type', 'application/json')
    response.end(JSON.stringify({ data: [{ id: 'talker' }, { id: 'text-embedding-3' }] }))
  })
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  onTestFinished(() => void server.close())
  const base = `http://127.0.0.1:${(server.address() as { port: number }).port}`
  const { get, host } = await open({
    env: { OPENAI_BASE_URL: base, OPENAI_API_KEY: SECRET, ANTHROPIC_BASE_URL: base },
  })
  class Keyless extends BasePlugin {
    constructor() {
      super()
      this.addOption('key', 'text', { required: true })
      this.contribute(MODEL_LIST_POINT, { name: 'keyless' }, () => [{ id: 'embed', name: 'No' }])
    }
  }
  await host.add(Keyless, { manifest: { id: 'keyless' } })
  const values = async (list) => {
    const { choices, errors } = await get(`settings/choices/${list}`)
    expect(errors).toEqual([])
    return choices.map(({ value }) => value)
  }
  expect(await values('models?scope=llm')).toEqual(['openai/talker', 'anthropic/talker'])
  expect(await values('models?scope=text-embedding')).toEqual(['openai/text-embedding-3'])
  expect(await values('tools?scope=plugin')).toContain('weather/forecast')
  expect(await values('tools?scope=workflow')).toEqual([])
  expect(await values('apps?scope=chat')).not.toEqual([])
  expect(await values('indexes')).toEqual([])
})

describe.skipIf(!hasBrowser)('in a browser', () => {
  const save = async (page) => {
    await page.getByRole('button', { name: 'Save', exact: true }).click()
    await page.getByRole('button', { name: 'Reset…' }).waitFor()
  }

  test('F33: a secret is set, outlives another save, and is in no response', async () => {
    const { server, value } = await open()
    const page = await openPage(server, '/settings/weather')
    const answers = []
    const saves = []
    await page.route('**/api/settings**', async (route) => {
      if (route.request().method() === 'PATCH') saves.push(route.request().postDataJSON())
      const response = await route.fetch()
      answers.push(await response.text())
      await route.fulfill({ response })
    })
    await page.getByLabel('API key', { exact: true }).fill(SECRET)
    await save(page)
    await page.getByLabel('City', { exact: true }).fill('Oslo')
    await save(page)
    expect(saves).toEqual([{ key: SECRET }, { city: 'Oslo' }])
    expect(await value('key')).toBe(SECRET)
    expect(answers.join()).toContain('Oslo')
    expect(answers.join() + (await page.content())).not.toContain(SECRET)
    expect(await page.locator('.setting a').allInnerTexts()).toEqual(['Get a key '])
    expect(await violations(page)).toEqual([])
    await page.unrouteAll({ behavior: 'ignoreErrors' })

    await page.getByRole('button', { name: 'Reset…' }).click()
    await page.getByRole('button', { name: 'Reset settings' }).click()
    await expect.poll(() => value('key')).toBe('')
    expect(await value('city')).toBe('Oslo')
  })

  test('edits of every kind outlive a refresh and a refused save', async () => {
    const { server, host, value } = await open()
    const page = await openPage(server, '/settings/weather')
    await page.getByLabel('Unit').selectOption('Fahrenheit')
    await page.getByRole('slider').press('ArrowRight')
    await page.getByLabel('Rain').check()
    await page.getByRole('button', { name: 'Add a row' }).click()
    await page.getByLabel('name 1').fill('Home')
    await page.getByLabel('weather/forecast').check()
    await host.settings.set('weather', 'city', 'Rome')
    await expect.poll(() => page.getByLabel('City', { exact: true }).inputValue()).toBe('Rome')
    await page.getByRole('tab', { name: 'Network' }).click()
    await page.getByLabel('Retries').fill('many')
    await page.getByRole('tab', { name: 'Proxy server' }).click()
    await page.getByRole('button', { name: 'Save', exact: true }).click()
    await page.getByText('"retries" must be a whole number, at most 5').waitFor()
    expect(await violations(page)).toEqual([])
    await page.getByLabel('Retries').fill('2')
    await save(page)
    expect(
      await Promise.all(['unit', 'risk', 'show', 'places', 'tools', 'retries'].map(value)),
    ).toEqual([
      'f',
      1.05,
      ['Rain'],
      [{ name: 'Home', on: false }],
      [{ provider_id: 'weather', tool_name: 'forecast' }],
      2,
    ])
  })
})
