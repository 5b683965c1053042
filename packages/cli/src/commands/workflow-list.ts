import { listWorkflows } from '@addons/features/workflows'
import type { Session } from '../session.js'

/** `addons workflow list` */
export async function run(_input: object, session: Session): Promise<unknown> {
  const workflows = await listWorkflows(await session.openHost({ start: false }))
  if (workflows.length === 0) {
    session.print('No enabled add-on has a workflow.')
    return []
  }
  await session.table(workflows, [
    { title: 'WORKFLOW', text: ({ name }) => name },
    { title: 'ADD-ON', text: ({ addon }) => addon },
    {
      title: 'INPUTS',
      text: ({ inputs }) =>
        inputs.map(({ name, required }) => (required ? name : `[${name}]`)).join(' '),
    },
    { title: 'DESCRIPTION', text: ({ description }) => description },
  ])
  return workflows
}
