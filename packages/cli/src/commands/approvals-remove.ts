import type { Session } from '../session.js'

/** `addons approvals remove` */
export async function run({ command }: { command: string }, session: Session): Promise<unknown> {
  const { approvals } = await session.openHost({ start: false })
  await approvals.remove(command)
  session.print(`${command} waits for approval again.`)
  return approvals.list()
}
