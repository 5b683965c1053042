import { chatCommands } from '@addons/features/chat-commands'
import { createHost } from '@addons/host'
import { BasePlugin } from '@addons/plugin'
import { expect, onTestFinished, test } from 'vitest'
import { printHelp } from '../src/chat/help.js'
import { cli, plugin } from './support/cli.js'

test('addons chat answers a chat command with no model set', async () => {
  const { run, given } = cli()
  await given(plugin(`this.addChatCommand('echo', { description: '', run: (rest) => rest })`))
  const { status, stdout, stderr } = await run(['chat', '/echo hello'])
  expect([status, stdout], stderr).toEqual([0, 'hello\n'])
})

test("/help lists chat commands, by their full name where the conversation's own hide them", async () => {
  class Desk extends BasePlugin {
    constructor() {
      super()
      this.addChatCommand('issue', { description: 'File an issue', run: () => '' })
      this.addChatCommand('help', { description: 'Ask the desk', run: () => '' })
    }
  }
  const host = await createHost({ features: [chatCommands()] })
  onTestFinished(() => host.close())
  await host.add(Desk, { manifest: { id: 'desk' } })
  const lines = []
  printHelp(host, { print: (line) => lines.push(line) })
  expect(lines.slice(3)).toEqual(['/issue      File an issue', '/desk:help  Ask the desk'])
})
