import { ADDON_TYPE, type BaseAddon } from '../addon/base-addon.js'
import { STATE } from '../addon/state.js'
import { isRecord } from '../data.js'
import type { Declaration, Link } from '../declaration.js'
import { declarationError } from '../fields.js'
import type { Kind } from '../kind.js'
import type { OptionSpec } from '../options/spec.js'

/** Checks the constructed objects of one add-on, and has their kind declare them. */
export function declareObjects(
  kind: Kind,
  objects: BaseAddon[],
  manifest: Link['manifest'],
): Omit<Declaration, 'contributions'> {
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

/** The base methods that an object overrides. Refuses a class field that hides a base member. */
function overridesOf(addon: BaseAddon, kind: Kind): Set<string> {
  const hidden = (name: string): Error =>
    declarationError(
      `The field "${name}" of ${addon.constructor.name} hides ${kind.base}.${name}`,
      'Rename the field. An option can keep its own name.',
    )
  for (const name of ['id', 'name', 'description'] as const) {
    if (typeof addon[name] !== 'string') throw hidden(name)
  }
  for (const name of ['tabs', 'subtabs'] as const) {
    if (!isRecord(addon[name]) || 'toJSON' in addon[name]) throw hidden(name)
  }
  // The base is found among the object's own ancestors, since it may be another copy of the class.
  const authored: string[] = []
  let base: object = addon
  for (; !Object.hasOwn(base, ADDON_TYPE); base = Object.getPrototypeOf(base))
    authored.push(...Object.getOwnPropertyNames(base))
  const overrides = new Set<string>()
  for (const name of authored) {
    // The specification spells the methods as Python does.
    const proper = name.replace(/(?<=[a-z])_([a-z])/g, (_, letter: string) => letter.toUpperCase())
    const isMisspelt = proper !== name && memberOf(base, proper)?.value
    if (isMisspelt && typeof Reflect.get(addon, name) === 'function')
      throw declarationError(`${name}() would never be called`, `Rename it to ${proper}().`)
    const member = memberOf(base, name)
    if (member?.get && Object.hasOwn(addon, name)) throw hidden(name)
    if (!member?.value || name === 'constructor') continue
    const actual: unknown = Reflect.get(addon, name)
    if (typeof actual !== 'function') throw hidden(name)
    if (actual !== member.value) overrides.add(name)
  }
  return overrides
}

/** A method or accessor of a base class. Those of `Object` do not count. */
function memberOf(prototype: object, name: string): PropertyDescriptor | undefined {
  const above = Object.getPrototypeOf(prototype)
  if (!above) return undefined
  return Object.getOwnPropertyDescriptor(prototype, name) ?? memberOf(above, name)
}
