import { ADDON_TYPE, type BaseAddon } from '../addon/base-addon.js'
import { isRecord } from '../data.js'
import { declarationError } from '../fields.js'
import type { Kind } from '../kind.js'

type Members = Map<string, PropertyDescriptor>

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
  const overrides = new Set<string>()
  for (const [name, { value: method }] of baseMembers(addon)) {
    if (method === undefined) {
      if (Object.hasOwn(addon, name)) throw hidden(name)
      continue
    }
    const pythonName = name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)
    if (pythonName !== name && typeof Reflect.get(addon, pythonName) === 'function') {
      throw declarationError(`${pythonName}() would never be called`, `Rename it to ${name}().`)
    }
    const actual: unknown = Reflect.get(addon, name)
    if (typeof actual !== 'function') throw hidden(name)
    if (actual !== method) overrides.add(name)
  }
  return overrides
}

/** Read from the object's own ancestors, since it may extend another copy of the base class. */
function baseMembers(addon: BaseAddon): Members {
  let base: object = addon
  while (!Object.hasOwn(base, ADDON_TYPE)) base = Object.getPrototypeOf(base)
  let members = membersByBase.get(base)
  if (members) return members
  members = new Map()
  for (let level = base; Object.getPrototypeOf(level); level = Object.getPrototypeOf(level)) {
    for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(level))) {
      if (name !== 'constructor' && !members.has(name)) members.set(name, member)
    }
  }
  membersByBase.set(base, members)
  return members
}
