import { AddonError, type Call, COMMAND_POINT, Queues, type Reply } from '@addons/core/internal'
import type { AttachedContribution } from '@addons/core/internal/kernel'
import type { Host } from '@addons/host'
import { ACTIONS, type Action, type Arguments } from './actions.js'
import { Folder } from './folder.js'
import type { DevkitOptions } from './types.js'

const ID = { id: "The add-on's id. It begins with dev-, which is added if you leave it out" }

/** The devkit's commands. Those for one add-on run one after another. */
export function commandsOf(host: Host, options: DevkitOptions): AttachedContribution[] {
  const queues = new Queues()

  async function run(action: Action, args: Arguments, { signal }: Call): Promise<Reply> {
    await options.guard?.()
    const folder = new Folder(options.workspace, args.id)
    const result = await queues.run(folder.id, () => {
      signal.throwIfAborted()
      return action.run(args, { host, options, folder, signal })
    })
    return { result }
  }

  return ACTIONS.filter((action) => options.agent || !action.needsAgent).map((action) => ({
    point: COMMAND_POINT,
    data: {
      name: action.name,
      description: action.description,
      effect: action.effect,
      ...(action.seconds && { timeout: action.seconds + (options.testSeconds ?? 180) }),
      parameters: {
        type: 'object',
        properties: Object.fromEntries(
          Object.entries({ ...ID, ...action.required, ...action.optional }).map(
            ([name, description]) => [name, { type: typeOf(name), description }],
          ),
        ),
        required: Object.keys({ ...ID, ...action.required }),
      },
    },
    validate: (args: unknown) => checked(action, Object(args)),
    handler: (args: Arguments, call: Call) => run(action, args, call),
  }))
}

function typeOf(name: string): 'integer' | 'string' {
  return name === 'offset' ? 'integer' : 'string'
}

function checked(action: Action, given: Record<string, unknown>): Arguments {
  const required = Object.keys({ ...ID, ...action.required })
  // Models send null for what they leave out.
  const optional = Object.keys(action.optional ?? {}).filter((name) => given[name] != null)
  const entries = [...required, ...optional].map((name) => {
    const value = given[name]
    const isText = typeOf(name) === 'string'
    if (isText ? typeof value === 'string' : Number.isInteger(value) && Number(value) >= 0)
      return [name, value]
    const wanted = isText ? 'text' : 'a whole number, 0 or more'
    throw new AddonError('E_ARGUMENTS_INVALID', `${action.name} needs ${name} as ${wanted}`, {
      hint: 'Correct it, and call again.',
    })
  })
  return Object.fromEntries(entries)
}
