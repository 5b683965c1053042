import { isRecord } from '@addons/core/internal'
import type { CommandInfo } from '@addons/host'
import type { Session } from '../session.js'

/** `addons commands` */
export async function run({ search }: { search?: string }, session: Session): Promise<unknown> {
  const host = await session.openHost()
  const commands = search === undefined ? host.commands() : await host.findCommands(search)
  if (commands.length === 0 && search !== undefined) {
    session.print('No command matches. To see them all, run: addons commands')
  } else if (commands.length === 0) {
    session.print('No enabled add-on has a command. To see the add-ons, run: addons list')
  } else {
    await session.table(commands, [
      { title: 'NAME', text: ({ name }) => name },
      { title: 'ADD-ON', text: ({ addon }) => addon },
      {
        title: 'EFFECT',
        text: ({ effect }) => effect,
        style: ({ effect }) => (effect === 'destructive' ? 'red' : undefined),
      },
      { title: 'ARGUMENTS', text: argumentsOf, shrinks: true },
      { title: 'DESCRIPTION', text: ({ description }) => description, shrinks: true },
    ])
  }
  return commands
}

function argumentsOf({ parameters: { properties, required } }: CommandInfo): string {
  const needed = new Set(Array.isArray(required) ? required : [])
  const names = isRecord(properties) ? Object.keys(properties) : []
  return names.map((name) => (needed.has(name) ? name : `${name}?`)).join(', ')
}
