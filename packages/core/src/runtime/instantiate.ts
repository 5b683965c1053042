import { ADDON_TYPE, type BaseAddon } from '../addon/base-addon.js'
import { AddonError } from '../errors.js'
import type { Kind } from '../kind.js'

/** The add-on type of a class or an instance, whichever copy of the SDK it extends. */
export function typeOf(source: unknown): string | undefined {
  const branded = typeof source === 'function' ? source.prototype : source
  return (branded as BaseAddon | null | undefined)?.[ADDON_TYPE]
}

/** Whether a source holds a ready-made object, which cannot be made a second time. */
export function holdsInstance(source: unknown): boolean {
  return Array.isArray(source) ? source.some(holdsInstance) : typeof source === 'object'
}

/** The objects of a class, a factory, an instance, or a list of these. */
export async function instantiate(kind: Kind, source: unknown): Promise<BaseAddon[]> {
  const objects = await collect(source, true)
  if (objects.length === 0) throw wrongExport(kind, 'nothing')
  for (const object of objects) {
    const type = typeOf(object)
    if (type === kind.type && typeof object === 'object') continue
    throw wrongExport(
      kind,
      type ? `an add-on of type ${type}` : `no add-on, but ${describe(object)}`,
    )
  }
  return objects as BaseAddon[]
}

async function collect(source: unknown, mayBeFactory: boolean): Promise<unknown[]> {
  if (Array.isArray(source)) {
    const objects: unknown[] = []
    for (const item of source) objects.push(...(await collect(item, mayBeFactory)))
    return objects
  }
  if (typeof source !== 'function') return [source]
  if (typeOf(source)) return [Reflect.construct(source, [])].flat()
  return mayBeFactory && !isClass(source) ? collect(await source(), false) : [source]
}

function isClass(value: object): boolean {
  return Object.getOwnPropertyDescriptor(value, 'prototype')?.writable === false
}

function describe(value: unknown): string {
  if (typeof value !== 'function') return value == null ? String(value) : `a plain ${typeof value}`
  return `the ${isClass(value) ? 'class' : 'function'} ${value.name}`
}

function wrongExport(kind: Kind, found: string): AddonError {
  return new AddonError('E_ENTRYPOINT_INVALID', `The entrypoint gives ${found}`, {
    hint: `An add-on of type ${kind.type} exports a class that extends ${kind.base}.`,
  })
}
