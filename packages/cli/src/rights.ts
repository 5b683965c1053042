import type { ConsentRequest, ShownImplication } from '@addons/host'
import { oneLine } from './terminal/text.js'

/** What an add-on may do once it runs, in lines for the operator. */
export function describeRights({ addon, implies = [], newPermissions }: ConsentRequest): string[] {
  const { id, sandboxed, permissions } = addon
  if (!sandboxed) {
    return [
      `${id} runs with this program's rights: it can use your files and the network.`,
      ...implies.map(describeImplication),
      ...(permissions ? ['No sandbox will enforce the permissions that it declares.'] : []),
    ]
  }
  const granted = Object.entries(permissions ?? {}).filter(([, items]) => items.length > 0)
  return [
    `${id} runs in a sandbox. Beside its own folder and data, it can use${granted.length > 0 ? ':' : ' nothing.'}`,
    ...granted.map(([kind, items]) => {
      const fresh = newPermissions?.[kind as keyof typeof newPermissions] ?? []
      const shown = items.map((item) => marked(item, fresh.includes(item)))
      return `  ${kind.padEnd(10)}${shown.join(', ')}`
    }),
    ...implies.map(describeImplication),
  ]
}

function describeImplication({ kind, type, name, replaces, isNew }: ShownImplication): string {
  const texts = new Map([
    ['conversations', 'reads your conversations, and can change them'],
    ['bus', `hears other add-ons on the bus: ${name}`],
    [
      'provider',
      `is the ${type} provider for ${name}${replaces ? `, in place of ${replaces}` : ''}`,
    ],
    ['everything', 'may read your conversations, hear the bus, and take the place of any provider'],
  ])
  return marked(`It ${texts.get(kind) ?? kind}.`, isNew)
}

function marked(text: string, isNew: boolean | undefined): string {
  return isNew ? `${oneLine(text)} (new)` : oneLine(text)
}
