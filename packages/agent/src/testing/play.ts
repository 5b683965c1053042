import { COMMAND_POINT, type CommandData, type MaybePromise, START } from '@addons/core/internal'
import type { Kit, PlayedTurn, PlayOptions, Step } from '@addons/core/internal/testkit'
import { AGENT_POINT, type AgentChoice } from '@addons/core/internal/turn'

/** A command of the test's own. Its arguments are not checked against `parameters`. */
export interface TestCommand extends Partial<Omit<CommandData, 'name'>> {
  /** Gives the command's result. */
  // biome-ignore lint/suspicious/noExplicitAny: a test knows what its model sends.
  run(args: any): MaybePromise<unknown>
}

/** How an agent is played. `id` chooses among several agents of one add-on. */
export type AgentPlayOptions = Omit<PlayOptions, 'agent'> & Partial<AgentChoice>

const ID = 'test-commands'

/** Gives a kit's model these commands, in place of any that an earlier call gave. */
export async function offerCommands(
  { kernel }: Kit,
  commands: Record<string, TestCommand>,
): Promise<void> {
  const defaults = { description: '', parameters: { type: 'object' }, effect: 'read' }
  const contributions = Object.entries(commands).map(([name, { run: _run, ...data }]) => ({
    point: COMMAND_POINT.name,
    data: { ...defaults, ...data, name },
    handler: name,
  }))
  const slot = await kernel.load({
    id: ID,
    name: ID,
    description: '',
    rank: '',
    open: async () => ({
      declaration: { eager: false, options: [], contributions },
      invoke: async (handler, args) =>
        handler === START ? undefined : { result: await commands[handler]?.run(args) },
      stop: async () => {},
    }),
  })
  await kernel.add(slot)
}

/** Has a kit's agent answer `input`, while the model gives the answers in `steps`. */
export function playAgent(
  kit: Kit,
  input: string,
  steps: readonly Step[],
  { id, preset, ...options }: AgentPlayOptions = {},
): Promise<PlayedTurn> {
  const first = kit.kernel.contributions(AGENT_POINT).find(({ addon }) => addon === kit.id)
  return kit.play(input, steps, {
    ...options,
    agent: { id: id ?? first?.data.name ?? kit.id, preset },
  })
}
