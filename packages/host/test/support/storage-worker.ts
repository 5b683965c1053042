// One process among several that share a home. It says `ready`, and starts on a line of input.
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { resolvePaths } from '../../src/home.js'
import { Conversations } from '../../src/state/conversations.js'
import { Profile } from '../../src/state/profile.js'
import { secretKey } from '../../src/state/secret-key.js'
import { diskStorage } from '../../src/storage/disk.js'
import { OPERATOR } from '../../src/storage/storage.js'

const [home, job, name] = process.argv.slice(2) as [string, string, string]
const storage = diskStorage(await resolvePaths(home))
const store = storage.tenant(OPERATOR)
const profile = await Profile.open(store, { key: secretKey({ env: {}, home }) })
const hang = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)

const jobs: Record<string, () => Promise<unknown>> = {
  setting: () => profile.write('sample', [{ name, value: name, secret: false }]),
  secret: () => profile.write('sample', [{ name, value: name, secret: true }]),
  register: () => storage.shared.update('registry', (record) => ({ ...record, [name]: true })),
  async chat() {
    for (let turn = 0; turn < 20; turn++) {
      const message = { role: 'user', content: `${name} ${turn}`, padding: 'x'.repeat(9000) }
      await new Conversations(store).append('talk', [message])
    }
  },
  async holdLease() {
    await store.lease('job')
    writeFileSync(1, 'holding\n')
    hang()
  },
  holdRecord: () =>
    store.update('config', () => {
      writeFileSync(join(home, '.config.json.half.tmp'), '{ "vers')
      writeFileSync(1, 'holding\n')
      hang()
      return {}
    }),
  async watch() {
    store.watch(() => {})
    await store.lease('job')
  },
}

writeFileSync(1, 'ready\n')
await once(process.stdin, 'data')
process.stdin.destroy()
await jobs[job]?.()
