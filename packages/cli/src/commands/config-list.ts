import { APP } from '@addons/core/internal'
import type { SettingInfo } from '@addons/host'
import type { Session } from '../session.js'
import { display } from '../terminal/text.js'

type Row = SettingInfo & { addon: string }

/** `addons config list` */
export async function run({ id }: { id?: string }, session: Session): Promise<unknown> {
  const host = await session.openHost({ start: false })
  const ids = id === undefined ? new Set([APP, ...host.list().map((addon) => addon.id)]) : [id]
  const rows: Row[] = []
  for (const addon of ids) {
    for (const setting of await host.settings.list(addon)) rows.push({ addon, ...setting })
  }
  if (rows.length === 0) {
    session.print(
      `${id} has no known settings. Those that code declares appear once it is enabled.`,
    )
    return rows
  }
  await session.table(rows, [
    ...(id === undefined ? [{ title: 'ID', text: ({ addon }: Row) => addon }] : []),
    { title: 'OPTION', text: ({ name }) => name },
    { title: 'VALUE', text: ({ value }) => display(value ?? ''), shrinks: true },
    {
      title: 'SOURCE',
      text: ({ source }) => source,
      style: ({ source }) => (source === 'default' ? 'dim' : undefined),
    },
    {
      title: 'DESCRIPTION',
      text: describe,
      style: ({ problem }) => (problem ? 'yellow' : undefined),
      shrinks: true,
    },
  ])
  return rows
}

function describe({ name, type, label, description, choices, declared, problem }: Row): string {
  if (problem) return `Needs a value: ${problem}`
  if (!declared) return 'Kept, though no known option has this name'
  const unlabelled = type === 'cmd' ? 'Whether the command is on' : ''
  const text = description || (label === name ? unlabelled : label)
  return choices.length > 0 ? `${text} (${choices.map(({ value }) => value).join(', ')})` : text
}
