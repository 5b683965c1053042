import {
  assertKnownFields,
  type BaseAddon,
  declarationError,
  definePoint,
  isRecord,
  type Undo,
} from '@addons/core/internal'

/** The contribution point of subagents. Its data is a `SubagentDefinition`, with no handler. */
export const SUBAGENT_POINT = definePoint<SubagentDefinition>('subagent', {
  feature: 'subagents() from @addons/features/subagents',
  sandbox: {
    declare: (data, { qualify }) => ({
      ...data,
      tools: [data.tools ?? []].flat().map((tool) => qualify(tool, 'command')),
    }),
  },
})

/** What `addSubagent` takes. */
export interface SubagentDefinition {
  /** What the model and `host.runSubagent` call it. */
  name: string
  /** Tells the model when to delegate to it. */
  description: string
  /** Its own instructions. */
  systemPrompt: string
  /** The only commands that it may call, by name or as `<add-on>/<command>`. By default, none. */
  tools?: readonly string[]
  /** The most model requests of one run. By default, 30. */
  maxTurns?: number
  /** As `provider/model`. By default, that of the turn that delegates, else the app's. */
  model?: string
  /** Its task when it is run with an empty prompt. */
  defaultPrompt?: string
}

const FIELDS = 'name description systemPrompt tools maxTurns model defaultPrompt'.split(' ')

export function declareSubagent(addon: BaseAddon, definition: SubagentDefinition): Undo {
  if (!isRecord(definition as unknown) || !matches(definition.name, /^\w[\w.-]*$/)) {
    throw declarationError(
      'A subagent needs a name of letters, digits, - and _',
      "Write addSubagent({ name: 'researcher', description, systemPrompt, tools }).",
    )
  }
  const what = `Subagent "${definition.name}"`
  assertKnownFields(what, definition, FIELDS)
  const check = (field: string, isRight: boolean, right: string): void => {
    if (!isRight) throw declarationError(`${what} has a wrong ${field}`, `Make it ${right}.`)
  }
  const { description, systemPrompt, tools = [], maxTurns = 1, model, defaultPrompt } = definition
  check('description', matches(description, /\S/), 'text that says when to delegate to it')
  check('systemPrompt', typeof systemPrompt === 'string', 'text')
  const areNames = Array.isArray(tools) && tools.every((tool) => matches(tool, /\S/))
  check('list of tools', areNames, 'an array of command names')
  check('maxTurns', Number.isInteger(maxTurns) && maxTurns > 0, 'a whole number above 0')
  check('model', !model || matches(model, /^[^/]+\/./), 'provider/model, or leave it out')
  check('defaultPrompt', typeof (defaultPrompt ?? '') === 'string', 'text')
  return addon.contribute(SUBAGENT_POINT, definition)
}

function matches(value: unknown, pattern: RegExp): boolean {
  return typeof value === 'string' && pattern.test(value)
}
