import { ADDON_TYPE, type BaseAddon } from '../addon/base-addon.js'
import { isRecord } from '../data.js'
import { declarationError } from '../fields.js'
import type { Kind } from '../kind.js'

interface Members {
  /** Each member's method, or undefined for an accessor. */
  byName: Map<string, unknown>
  /** The methods' names, by the specification's spelling where that differs. */
  byPythonName: Map<string, string>
}

const membersByBase = new WeakMap<object, Members>()

/** The base methods that an object overrides. Refuses a class field that hides a base member. */
export function overridesOf(addon: BaseAddon, kind: Kind): Set<string> {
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
  const { byName, byPythonName } = membersOf(base)
  const overrides = new Set<string>()
  for (const name of authored) {
    const proper = byPythonName.get(name)
    if (proper && typeof Reflect.get(addon, name) === 'function')
      throw declarationError(`${name}() would never be called`, `Rename it to ${proper}().`)
    const method = byName.get(name)
    if (method === undefined) {
      if (byName.has(name) && Object.hasOwn(addon, name)) throw hidden(name)
      continue
    }
    const actual: unknown = Reflect.get(addon, name)
    if (typeof actual !== 'function') throw hidden(name)
    if (actual !== method) overrides.add(name)
  }
  return overrides
}

function membersOf(base: object): Members {
  let members = membersByBase.get(base)
  if (members) return members
  members = { byName: new Map(), byPythonName: new Map() }
  for (let level = base; Object.getPrototypeOf(level); level = Object.getPrototypeOf(level)) {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(level))) {
      if (name === 'constructor' || members.byName.has(name)) continue
      members.byName.set(name, value)
      const pythonName = name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)
      if (value !== undefined && pythonName !== name) members.byPythonName.set(pythonName, name)
    }
  }
  membersByBase.set(base, members)
  return members
}
