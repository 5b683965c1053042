import { fileURLToPath } from 'node:url'
import { BaseAudioOutput } from '../../../packages/audio/src/index.js'
import { describeSetup } from '../../../packages/console/src/api/chat/setup.js'
import { ADDON_TYPE, BaseAddon, Event, MODEL_POINT } from '../../../packages/core/src/internal.js'
import { createHost } from '../../../packages/host/src/index.js'
import { BasePlugin } from '../../../packages/plugin/src/index.js'
import { audio } from '../../../packages/standard/src/lists/audio.js'

export const speechPlugins = audio.filter(({ manifest }) => manifest.type === 'plugin')

/** Nothing plays its speech, so any file will do. */
class Voice extends BaseAudioOutput {
  speech = () => fileURLToPath(import.meta.url)
}

/** A provider that calls `echo`, and then answers. */
class Scripted extends BaseAddon {
  get [ADDON_TYPE]() {
    return 'scripted'
  }

  constructor(requests) {
    super()
    this.id = 'scripted'
    this.contribute('agent', { name: 'parrot' }, ({ input }) => input)
    this.contribute(MODEL_POINT, { name: 'scripted' }, async function* (request) {
      requests.push(structuredClone(request))
      if (request.messages.at(-1).role === 'tool') yield { type: 'text', text: 'Done.' }
      else yield { type: 'tool-call', call: { id: 'a', name: 'echo', arguments: '{"text":"hi"}' } }
    })
  }
}

class Listening extends BasePlugin {
  constructor(listener) {
    super()
    this.id = 'listening'
    this.handle = listener
    this.addOption('colour', 'text')
    this.addCmd('echo', { inline: true, params: [{ name: 'text' }], run: ({ text }) => text })
  }
}

/**
 * Does all that makes a host send an event, with `listener` hearing each. Gives the events by their
 * sender, and all that the app and the model saw.
 */
export async function runSession(listener = (_event) => {}) {
  const heard = []
  const requests = []
  const logs = []
  let step = 'host'
  const host = await createHost({
    env: {},
    builtins: speechPlugins,
    kinds: [{ type: 'scripted', base: 'Scripted', onDemand: [] }],
    log: ({ message }) => logs.push(message),
  })
  const hear = (event) => {
    heard.push({ step, name: event.name, fields: Object.keys(event.data) })
    listener(event)
  }
  const turn = async (options) => {
    const chat = host.chat('Hello', { system: 'Be kind.', ...options })
    const parts = []
    for await (const part of chat) parts.push(part)
    const { ctx, ...result } = await chat.result()
    return { ...result, mode: ctx.mode, parts, requests: requests.splice(0) }
  }
  try {
    await host.add(() => new Listening(hear), { manifest: { id: 'listening' } })
    await host.add(Voice, { manifest: { id: 'voice' } })
    await host.add(new Scripted(requests))
    await host.settings.update('app', { model: 'scripted/small', mode: 'agent' })
    await host.settings.set('listening', 'colour', 'red')
    step = 'turn'
    const [normal, inline] = [await turn({}), await turn({ tools: false })]
    normal.agentInput = (await turn({ agent: { id: 'parrot' } })).text
    const cancelled = host.chat('Hello')
    for await (const _ of cancelled) break
    step = 'host.chat'
    await turn({ conversation: 'first' })
    const stored = (await host.conversations.get('first'))?.messages
    step = 'host.prepare'
    const prepared = [await host.prepare(), await host.prepare({ tools: false })]
    step = 'console'
    normal.attachments = (await describeSetup(host, undefined)).attachments
    step = 'speech-input'
    await host.dispatch(Event.AUDIO_INPUT_RECORD_TOGGLE)
    await host.dispatch(Event.AUDIO_INPUT_STOP)
    step = 'speech-output'
    const speaking = new Promise((resolve) => host.bus.on('speech-output.*', resolve))
    await host.dispatch(Event.AUDIO_READ_TEXT, { text: 'Hello' })
    const spoken = await speaking
    step = 'host'
    await host.disable('scripted')
    const settings = [await host.settings.list('app'), await host.settings.list('listening')]
    return {
      heard,
      seen: { normal, inline, stored, prepared, spoken, settings, list: host.list(), logs },
    }
  } finally {
    await host.close()
  }
}
