import type { BusMessage } from '@addons/core/internal'
import {
  assertNoLeaks,
  failureOf,
  LeakDetector,
  ScriptedModel,
  watchedKind,
} from '@addons/core/internal/testkit'
import {
  createHost,
  type Host,
  type HostOptions,
  type LogRecord,
  memoryStorage,
  type Tenant,
} from '@addons/host'
import { pluginKind } from '@addons/plugin/kind'
import { viewsOf } from '@addons/plugin/testkit'
import { allFeatures } from '../all/index.js'
import { background } from '../background/index.js'
import { Time } from './clock.js'
import { addTo, hostOptions } from './open.js'
import type { TestHost, TestHostOptions, TestSource } from './types.js'

export type { PlayedTurn, Step } from '@addons/core/internal/testkit'
export type { Clock } from './clock.js'
export type * from './types.js'

/** Runs an add-on in a real host, in memory, with every feature and a scripted model. */
export async function testHost(
  source: TestSource,
  options: TestHostOptions = {},
): Promise<TestHost> {
  const model = new ScriptedModel()
  const leaks = new LeakDetector()
  const time = new Time(options.clock)
  const logs: LogRecord[] = []
  const messages: BusMessage[] = []
  const base = hostOptions(options, model)
  const storage = base.storage ?? memoryStorage()
  // A host with no home keeps what it installs in a folder of its own, so its registry is its own too.
  const own = (): HostOptions =>
    base.home
      ? base
      : {
          ...base,
          storage: {
            shared: memoryStorage().shared,
            tenant: (name) => storage.tenant(name),
            tenants: () => storage.tenants(),
            close: () => storage.close(),
          },
        }
  const record = (tenant: Tenant): void => {
    if (!tenant.name) tenant.bus.on('#', (message) => messages.push(message))
  }

  let opened: Host | undefined
  let id: string
  try {
    if (options.options) {
      // Stored by a host that starts nothing, so that the add-on never runs with other values.
      opened = await createHost({ ...own(), features: allFeatures(), start: false })
      await opened.settings.update(await addTo(opened, source, options), options.options)
      await opened.close()
    }
    opened = await createHost({
      ...own(),
      kinds: [...(base.kinds ?? []), watchedKind(pluginKind, leaks)],
      features: [
        record,
        ...allFeatures(),
        ...(base.features ?? []),
        ...(options.background === false ? [] : [background()]),
      ],
      log: (entry) => logs.push(entry),
    })
    id = await addTo(opened, source, options)
    for (const [other, code] of Object.entries(options.others ?? {}))
      await opened.add(code, { manifest: { id: other } })
    await time.settle()
  } catch (error) {
    await opened?.close()
    await leaks.finish()
    throw error
  }

  const host = opened
  const closeHost = host.close.bind(host)
  let taken = 0
  const takeErrors = (): LogRecord[] => {
    const fresh = logs.slice(taken)
    taken = logs.length
    return fresh.filter(({ level }) => level === 'error')
  }
  const close = async (): Promise<void> => {
    await closeHost()
    const found = await leaks.finish()
    const [failure] = takeErrors()
    if (failure) throw failureOf(failure)
    assertNoLeaks(id, found)
  }
  let closing: Promise<void> | undefined
  const { view, fetch } = viewsOf(host, id)
  const additions: Omit<TestHost, keyof Host> & Pick<Host, 'close'> = {
    id,
    logs,
    messages,
    requests: model.requests,
    view,
    fetch,
    takeErrors,
    script: (steps) => model.script(steps),
    async play(input, steps, turnOptions) {
      const earlier = model.requests.length
      model.script(steps)
      const result = await host.chat(input, turnOptions).result()
      return { ...result, requests: model.requests.slice(earlier) }
    },
    advance: (ms) => time.advance(ms),
    settle: () => time.settle(),
    until: (check) => time.until(check),
    close() {
      closing ??= close()
      return closing
    },
  }
  return Object.assign(host, additions)
}
