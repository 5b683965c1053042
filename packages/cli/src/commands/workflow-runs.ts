import { getRun, listRuns } from '@addons/features/workflows'
import type { Session } from '../session.js'

/** `addons workflow runs` */
export async function run({ run: id }: { run?: string }, session: Session): Promise<unknown> {
  const host = await session.openHost({ start: false })
  if (id !== undefined) {
    const found = await getRun(host, id)
    await session.table(Object.entries(found.steps), [
      { title: 'STEP', text: ([name]) => name },
      { title: 'STATUS', text: ([, { status }]) => status },
      {
        title: 'DETAIL',
        text: ([, step]) => step.error?.message ?? step.outputs.output ?? step.inputs.prompt ?? '',
      },
    ])
    return found
  }
  const runs = await listRuns(host)
  if (runs.length === 0) {
    session.print('No run is stored.')
    return []
  }
  await session.table(runs, [
    { title: 'RUN', text: (each) => each.id },
    { title: 'WORKFLOW', text: ({ workflow }) => workflow },
    { title: 'STATUS', text: ({ status }) => status },
    { title: 'STARTED', text: ({ started_at }) => started_at },
  ])
  return runs
}
