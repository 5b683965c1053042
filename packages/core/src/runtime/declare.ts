import type { BaseAddon } from '../addon/base-addon.js'
import { STATE } from '../addon/state.js'
import type { Link } from '../declaration.js'
import { declarationError } from '../fields.js'
import type { Kind } from '../kind.js'
import type { OptionSpec } from '../options/spec.js'
import { overridesOf } from './overrides.js'

export interface Declared {
  eager: boolean
  options: OptionSpec[]
  tabs?: Record<string, string>
}

/** Checks the constructed objects of one add-on, and has their kind declare them. */
export function declareObjects(
  kind: Kind,
  objects: BaseAddon[],
  manifest: Link['manifest'],
): Declared {
  const ids = new Set<string>()
  const options = new Map<string, OptionSpec>()
  const tabs: Record<string, string> = {}
  let eager = false
  for (const addon of objects) {
    const overrides = overridesOf(addon, kind)
    addon.id ||= manifest.id
    addon.name ||= manifest.name
    addon.description ||= manifest.description
    if (ids.has(addon.id)) {
      throw declarationError(`Two objects have the id "${addon.id}"`, 'Give each its own id.')
    }
    ids.add(addon.id)
    kind.declare?.(addon, { overrides, alone: objects.length === 1 })
    eager ||= [...overrides].some((method) => !kind.onDemand.includes(method))
    for (const option of addon[STATE].options.values()) share(options, option)
    Object.assign(tabs, addon.tabs, addon.subtabs)
  }
  return { eager, options: [...options.values()], ...(Object.keys(tabs).length > 0 && { tabs }) }
}

function share(options: Map<string, OptionSpec>, option: OptionSpec): void {
  const earlier = options.get(option.name)
  if (earlier && (option.type === 'cmd' || JSON.stringify(earlier) !== JSON.stringify(option))) {
    throw declarationError(
      `Two objects declare "${option.name}"`,
      'Rename one. Objects of one add-on can share an option only by declaring it alike.',
    )
  }
  options.set(option.name, option)
}
