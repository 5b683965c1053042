// One machine: a host in its own process, which does what the test sends it.
import { background } from '@addons/features/background'
import { goals } from '@addons/features/goals'
import { createHost } from '@addons/host'
import { postgresStorage } from '@addons/postgres'

const [url, home] = process.argv.slice(2)
const storage = postgresStorage(url)
const host = await createHost({ storage, home, features: [goals(), background()], log() {} })
const heard = []
host.bus.on('test.#', ({ data }) => heard.push(data))

const actions = {
  install: (dir) => host.install(dir, { enable: true, force: true }).then(() => true),
  set: (...args) => host.settings.set(...args),
  call: (...args) => host.call(...args),
  emit: (data) => host.bus.emit('test.said', data),
  heard: () => heard,
}
process.on('message', async ({ id, action, args }) => {
  try {
    process.send({ id, result: await actions[action](...args) })
  } catch (error) {
    process.send({ id, error: error.message })
  }
})
process.on('disconnect', () => process.exit())
process.send('ready')
