import { COMMAND_POINT, type CommandData, switchOf } from '@addons/core/internal'
import type { Kernel } from '@addons/core/internal/kernel'
import type { Finding } from './finding.js'

interface Named {
  addon: string
  declared: string
  /** What a model calls it. */
  name: string
}

/** Finds the commands that are left out, or that a model knows under another name. */
export function examineCommands({ commands, slots, names }: Kernel): Finding[] {
  const offered = new Set(commands.list().map(({ info }) => info.name))
  const all = slots.contributors.flatMap((slot) =>
    slot.at<CommandData>(COMMAND_POINT).flatMap(({ data }): Named[] => {
      const name = names.nameOf(slot.id, data.name)
      const isOn = slot.resolved.values.get(switchOf(data.name)) !== false
      return name && isOn ? [{ addon: slot.id, declared: data.name, name }] : []
    }),
  )
  return all.flatMap(({ addon, declared, name }): Finding[] => {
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
