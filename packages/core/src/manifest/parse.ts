import { isAddonId, isStaticType } from '../addon-types.js'
import {
  checkShape,
  isAgentPlugin,
  MANIFEST_FILE,
  readManifestFile,
} from '../integrity/manifest-file.js'
import { nearest, suggest } from '../suggest.js'
import { readAgentPlugin } from './agent-plugin.js'
import { describeIssue, type Fault, faultsError, faultsOf, MISSING } from './faults.js'
import { quote } from './fields.js'
import { manifestSchema } from './schema.js'
import { BUILT_IN_TYPES, canonicalType } from './type-name.js'
import type { Manifest } from './types.js'

const KNOWN_KEYS = Object.keys(manifestSchema.shape)

/** How to read a manifest. */
export interface ParseOptions {
  /** The types that the embedding app defines, beside the built-in ones. */
  types?: readonly string[]
  /** What errors call the manifest. */
  file?: string
  /** Folders within the add-on's that are no part of it, such as a home. */
  excluded?: readonly string[]
}

/** Checks and normalises a manifest. One `E_MANIFEST_INVALID` error lists every fault. */
export function parseManifest(value: unknown, options: ParseOptions = {}): Manifest {
  const { types = [], file = MANIFEST_FILE } = options
  checkShape(value, file)
  const type = typeof value.type === 'string' ? canonicalType(value.type, types) : undefined
  const hasCode = type === undefined || !isStaticType(type)
  const result = manifestSchema.safeParse(hasCode ? value : { ...value, entrypoint: undefined }, {
    error: describeIssue,
    reportInput: true,
  })

  const faults = faultsOf(result.error?.issues ?? [])
  if (type === undefined && !faults.some(({ field }) => field === 'type')) {
    const written = String(value.type)
    const choices = suggest(written, new Set([...BUILT_IN_TYPES, ...types]))
    const message = `${quote(written)} is not an add-on type. ${choices}`
    faults.push({ field: 'type', message, fix: { action: 'define-type', type: written } })
  }
  // Whether a plugin may do without code depends on its files, and is left to `checkFiles`.
  if (type !== undefined && type !== 'plugin' && hasCode && value.entrypoint === undefined) {
    faults.push({ field: 'entrypoint', message: MISSING })
  }
  if (value.agent_plugin !== undefined) {
    faults.push({
      field: 'agent_plugin',
      message: 'is reserved for what is read from a plugin.json',
    })
  }
  if (faults.length > 0) {
    const id = value.id as string
    throw faultsError(file, withSlips(faults, value), isAddonId(id) ? id : undefined)
  }
  // `value` goes first for its key order, and for an own `__proto__`, which zod drops.
  return { ...value, ...result.data, type, entrypoint: result.data?.entrypoint ?? [] } as Manifest
}

/** Reads, checks and normalises the `manifest.json` in `dir`, or an Agent Plugins `plugin.json`. */
export async function readManifest(dir: string, options: ParseOptions = {}): Promise<Manifest> {
  if (isAgentPlugin(dir)) return readAgentPlugin(dir, options.excluded ?? [])
  const { file, value, marked } = await readManifestFile(dir)
  // `JSON.parse` reads 1.0 as 1, but the format must be an integer.
  if (value.manifest_version === 1 && marked.smanifest_version !== 'n1')
    value.manifest_version = '1.0'
  return parseManifest(value, { ...options, file: options.file ?? file })
}

/** The keys that mean nothing to us, each with the known key that it may be a slip for. */
export function unknownKeys(manifest: object): { key: string; suggestion?: string }[] {
  const ignored = (manifest as Manifest).agent_plugin?.ignored
  if (Array.isArray(ignored)) return ignored.map((key) => ({ key }))
  return Object.keys(manifest)
    .filter((key) => !KNOWN_KEYS.includes(key))
    .map((key) => {
      const suggestion = nearest(key, KNOWN_KEYS)
      return suggestion === undefined ? { key } : { key, suggestion }
    })
}

function withSlips(faults: Fault[], value: object): Fault[] {
  const slips = new Map(unknownKeys(value).map(({ key, suggestion }) => [suggestion, key]))
  return faults.map(({ field, message, fix }) => {
    const slip = message === MISSING ? slips.get(field) : undefined
    return { field, fix, message: slip ? `${message}; is ${quote(slip)} a slip for it?` : message }
  })
}
