import type { Session } from '../session.js'

/** `addons approvals list` */
export async function run(_input: object, session: Session): Promise<unknown> {
  const commands = (await session.openHost({ start: false })).approvals.list()
  session.print(commands.join('\n') || 'No command is always approved.')
  return commands
}
