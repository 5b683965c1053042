import { COMMAND_POINT } from '@addons/core/internal'
import { type Host, type Versioned, versioned } from '@addons/host'
import { byAddon } from '../../by-addon.js'

/** The commands to leave out of a saved conversation: those hidden when they ran, and those hidden now. */
export async function hiddenCommands(host: Host, conversation: string): Promise<Set<string>> {
  const names = new Set((await recordOf(host, conversation).get()).names)
  const hidden = host.contributions(COMMAND_POINT).filter(({ data }) => data.hidden)
  if (hidden.length === 0) return names
  const commands = byAddon(host.commands())
  for (const { addon, data } of hidden) {
    const own = commands.get(addon) ?? []
    // A command whose name was taken goes by another.
    const found =
      own.find(({ name }) => name === data.name) ??
      own.find(({ description }) => description !== '' && description === data.description)
    if (found) names.add(found.name)
  }
  return names
}

/** Messages do not say which calls were hidden, and their add-on may be gone when they are next read. */
export async function noteHidden(host: Host, conversation: string, names: string[]): Promise<void> {
  if (names.length === 0) return
  await recordOf(host, conversation).update((record) => ({
    names: [...new Set([...record.names, ...names])],
  }))
}

export function forgetHidden(host: Host, conversation: string): Promise<void> {
  return recordOf(host, conversation).delete()
}

function recordOf(host: Host, conversation: string): Versioned<{ names: string[] }> {
  return versioned<{ names: string[] }>(host.store, `console/hidden-calls/${conversation}`, {
    version: 1,
    empty: () => ({ names: [] }),
    check: ({ names }) => (Array.isArray(names) ? undefined : '"names" must be a list'),
  })
}
