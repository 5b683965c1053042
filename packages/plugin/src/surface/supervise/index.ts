import {
  askHost,
  type BaseAddon,
  declarationError,
  messageOf,
  Queues,
  writeLog,
} from '@addons/core/internal'
import { checkEngine } from './check.js'
import { Run } from './run.js'
import {
  ENGINE_POINT,
  ENGINE_SERVICE,
  type Engine,
  type EngineData,
  type EngineOrder,
  type EngineReport,
  type EngineRequest,
  type SuperviseOptions,
  type Wake,
  type Work,
} from './types.js'

export * from './types.js'

const declared = new WeakMap<BaseAddon, Set<string>>()

/** Declares work that repeats, and is restarted when it crashes or stalls. Call it in the constructor. */
export function supervise(plugin: BaseAddon, work: Work, options: SuperviseOptions = {}): Engine {
  checkEngine(work, options)
  const { name = 'main', autostart = false } = options
  const names = declared.get(plugin) ?? new Set()
  if (names.has(name))
    throw declarationError(`Engine "${name}" is declared twice`, 'Give each its own name.')
  declared.set(plugin, names.add(name))

  const ask = <Result>(action: EngineRequest['action'], args?: object): Promise<Result> =>
    askHost(plugin, ENGINE_SERVICE, { name, action, ...args } as EngineRequest) as Promise<Result>
  let current: Run | undefined
  const wakings = new Queues()

  /** Runs for as long as the host honours the ticket, and no longer than the plugin. */
  const drive = async (ticket: number): Promise<void> => {
    const report = (news: EngineReport): Promise<void> =>
      ask<void>('report', { ticket, ...news }).catch((error) => {
        if (current === run) writeLog(plugin, 'warn', [`Engine "${name}": ${messageOf(error)}`])
      })
    const run: Run = new Run(work, options, report)
    current = run
    const end = plugin.defer(() => {
      if (current === run) current = undefined
      run.stop()
    })
    ask('hold', { ticket }).then(end, end)
    const ending = await run
      .loop()
      .catch((error): EngineReport => ({ event: 'gave-up', detail: messageOf(error) }))
    end()
    if (ending) await report(ending)
  }

  const wake = async ({ finishing }: Wake): Promise<void> => {
    if (current) return current.setFinishing(finishing)
    const ticket = await ask<number | undefined>('claim')
    if (ticket) void drive(ticket)
  }
  const data: EngineData = { name, autostart }
  plugin.contribute(ENGINE_POINT, data, (word: Wake) => wakings.run(name, () => wake(word)))

  const order = (order: EngineOrder) => async (): Promise<void> => ask('order', { order })
  return {
    start: order('run'),
    stop: order('stop'),
    requestStop: order('finish'),
    status: async () => ask('status', { autostart }),
  }
}
