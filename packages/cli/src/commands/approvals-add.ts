import type { Session } from '../session.js'

/** `addons approvals add` */
export async function run({ command }: { command: string }, session: Session): Promise<unknown> {
  const { approvals } = await session.openHost()
  await approvals.add(command)
  session.print(`A model may now run ${command} without a question.`)
  return approvals.list()
}
