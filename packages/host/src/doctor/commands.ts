import { COMMAND_POINT, type CommandData, switchOf } from '@addons/core/internal'
import type { Kernel } from '@addons/core/internal/kernel'
import type { Finding } from './finding.js'

/** Finds the commands that are left out, or that a model knows under another name. */
export function examineCommands({ commands, slots, names }: Kernel): Finding[] {
  const offered = new Set(commands.list().map(({ info }) => info.name))
  const all = slots.contributors.flatMap((slot) =>
    slot.at<CommandData>(COMMAND_POINT).map(({ data }) => ({ slot, declared: data.name })),
  )
  return all.flatMap(({ slot: { id: addon, resolved }, declared }): Finding[] => {
    const name = names.nameOf(addon, declared)
    if (!name || resolved.values.get(switchOf(declared)) === false) return []
    const about = { check: 'commands', addon } as const
    if (!offered.has(name)) {
      const cause = `The command "${declared}" is left out, because its params are not an object`
      return [{ ...about, severity: 'failure', cause, fix: 'Wrap its params in an object.' }]
    }
    if (name === declared) return []
    const key = `${addon}/${declared}`
    const holder = names.keyFor(declared.replace(/[^\w-]+/g, '_'))
    const why =
      holder && holder !== key ? `clashes with ${holder}` : 'could not keep its declared name'
    const cause = `The command ${key} ${why}, so a model knows it as "${name}"`
    const fix = `Call it as "${name}" or "${key}", or have its author rename it.`
    return [{ ...about, severity: 'warning', cause, fix }]
  })
}
