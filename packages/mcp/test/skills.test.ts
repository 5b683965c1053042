import { skills } from '@addons/features/skills'
import { createFetchHandler } from '@addons/mcp/server'
import { BasePlugin, Event } from '@addons/plugin'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { expect, onTestFinished, test } from 'vitest'
import { addonDir, tempDir } from '../../../test/support/files.js'
import { openHost } from '../../host/test/hosts.js'
import { connect } from './support/served.js'

async function clientOf(era, only?) {
  const host = await openHost({ home: tempDir(), features: [skills()] })
  for (const id of ['coffee', 'tea']) {
    const text = `---\nname: ${id}\ndescription: About ${id}\n---\nBrew ${id}.`
    const dir = addonDir({ id, entrypoint: undefined }, { [`skills/${id}/SKILL.md`]: text })
    await host.install(dir, { enable: true })
  }
  return clientFor(host, era, only)
}

function clientFor(host, era, only) {
  const token = 'a-token-that-is-long-enough'
  const handler = createFetchHandler(host, { token, only })
  onTestFinished(() => handler.close())
  const transport = new StreamableHTTPClientTransport(new URL('http://localhost/mcp'), {
    requestInit: { headers: { authorization: `Bearer ${token}`, host: 'localhost' } },
    fetch: (url, init) => handler.fetch(new Request(url, init)),
  })
  return connect(transport, era)
}

test.each(['legacy', 'modern'])('a %s client gets skills as tools and prompts', async (era) => {
  const client = await clientOf(era)
  expect(client.getInstructions()).toContain('- tea: About tea')
  const { content } = await client.callTool({ name: 'load_skill', arguments: { name: 'tea' } })
  expect(content).toEqual([{ type: 'text', text: 'Brew tea.' }])
  const { messages } = await client.getPrompt({ name: 'tea', arguments: { request: 'A pot' } })
  expect(messages[0].content.text).toMatch(/Brew tea\..*A pot/s)
})

test('only keeps back the skills of other add-ons', async () => {
  const client = await clientOf('legacy', ['tea'])
  expect(client.getInstructions()).toBeUndefined()
  expect((await client.listPrompts()).prompts.map(({ name }) => name)).toEqual(['tea'])
  await expect(client.getPrompt({ name: 'coffee' })).rejects.toThrow('no prompt')
})

test('only keeps back the prompt hooks of other add-ons', async () => {
  class Voice extends BasePlugin {
    constructor() {
      super()
      this.on(Event.SYSTEM_PROMPT, ({ data }) => {
        data.value += `[${this.id}]`
      })
    }
  }
  const host = await openHost()
  for (const id of ['coffee', 'tea']) await host.add(Voice, { manifest: { id } })
  expect((await clientFor(host, 'legacy', ['tea'])).getInstructions()).toBe('[tea]')
  expect((await clientFor(host, 'legacy', undefined)).getInstructions()).toBe('[coffee][tea]')
})
