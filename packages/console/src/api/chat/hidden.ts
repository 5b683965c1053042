import { AddonError, COMMAND_POINT, type CommandData, isRecord } from '@addons/core'
import type { Host } from '@addons/host'
import { byAddon } from '../../by-addon.js'

const KEY = 'console/hidden-calls/'
const VERSION = 1

/** The commands to leave out of a saved conversation: those hidden when they ran, and those hidden now. */
export async function hiddenCommands(host: Host, conversation: string): Promise<Set<string>> {
  const names = new Set(namesIn(await host.store.get(KEY + conversation)))
  const hidden = host.contributions<CommandData>(COMMAND_POINT).filter(({ data }) => data.hidden)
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
  await host.store.update(KEY + conversation, (record) => ({
    version: VERSION,
    names: [...new Set([...namesIn(record), ...names])],
  }))
}

export async function forgetHidden(host: Host, conversation: string): Promise<void> {
  await host.store.update(KEY + conversation, () => undefined)
}

function namesIn(record: unknown): string[] {
  if (!isRecord(record)) return []
  if (Number(record.version) > VERSION) {
    throw new AddonError('E_FORMAT_NEWER', 'This conversation was saved by a newer console', {
      hint: 'Update Addons to open it.',
    })
  }
  return Array.isArray(record.names) ? record.names.map(String) : []
}
