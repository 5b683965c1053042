import type { AddonInfo } from '@addons/host'
import { oneLine } from './terminal/text.js'

/** What an add-on may do once it runs, in lines for the operator. */
export function describeRights({ id, type, sandboxed, permissions }: AddonInfo): string[] {
  if (!sandboxed) {
    return [
      `${id} runs with this program's rights: it can use your files and the network.`,
      ...(permissions ? ['No sandbox will enforce the permissions that it declares.'] : []),
    ]
  }
  const granted = Object.entries(permissions ?? {}).filter(([, items]) => items.length > 0)
  return [
    `${id} runs in a sandbox. Beside its own folder and data, it can use${granted.length > 0 ? ':' : ' nothing.'}`,
    ...granted.map(([kind, items]) => `  ${kind.padEnd(10)}${oneLine(items.join(', '))}`),
    'Its hooks can read and change your chats.',
    ...(type === 'plugin' || type === 'tool'
      ? []
      : [`Its type is ${type}: it may take the place of a built-in one, and get what that would.`]),
  ]
}
