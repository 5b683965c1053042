import { AddonError, isRecord, isStaticType, own } from '@addons/core/internal'
import { parseJson } from '@addons/core/internal/json'
import { canonicalType, type Permissions } from '@addons/core/internal/manifest'
import type { Files } from './folder.js'

type Json = Record<string, unknown>

const MANIFEST = 'manifest.json'
/** What a host acts on by itself, outside the sandbox: servers, workflows, and other kinds of package. */
const ACTED_ON = /^(mcp\.json|plugin\.json|workflows\/.*|[^/]*bundle\.(json|ya?ml))$/i

export async function manifestIn(files: Files): Promise<Json> {
  const fault = { code: 'E_MANIFEST_INVALID', hint: 'Correct manifest.json.' } as const
  const bytes = files.get(MANIFEST)
  const json = bytes && (await parseJson(bytes, { file: MANIFEST, ...fault }))
  if (isRecord(json)) return json
  throw new AddonError(fault.code, `${MANIFEST} must hold an object`, { hint: fault.hint })
}

export function permissionsIn(manifest: Json): Permissions {
  const permissions = manifest.permissions ?? {}
  const isList = (list: unknown): boolean =>
    Array.isArray(list) && list.every((item) => typeof item === 'string')
  if (isRecord(permissions) && Object.values(permissions).every(isList)) return permissions
  throw new AddonError('E_MANIFEST_INVALID', '"permissions" must hold lists of text', {
    hint: 'Write it like { "net": ["api.example.com"] }.',
  })
}

/** The files to install: refused if they reach for a right, and with a manifest that demands a sandbox. */
export async function vet(id: string, files: Files, granted: Permissions): Promise<Files> {
  const manifest = await manifestIn(files)
  if (manifest.id !== id) throw refused(`The manifest's id must stay "${id}"`, 'Change it back.')
  const type = String(manifest.type)
  if (!manifest.entrypoint || isStaticType(canonicalType(type) ?? type)) {
    throw refused(
      'The devkit enables only add-ons whose code runs in the sandbox',
      'Give it an entrypoint, and a type such as "plugin".',
    )
  }
  const actedOn = [...files.keys()].find((path) => ACTED_ON.test(path))
  if (actedOn)
    throw refused(`${actedOn} would act outside the sandbox`, 'Delete it with devkit_delete_file.')
  if (Object.keys(manifest.external_dependencies ?? []).length > 0) {
    throw refused(
      'The devkit installs no npm packages',
      "Remove external_dependencies. Node's modules, zod and @addons/* are there without it.",
    )
  }
  const permissions = permissionsIn(manifest)
  const lacking = Object.entries(permissions).flatMap(([kind, items]) =>
    items.filter((item) => !own(granted, kind)?.includes(item)).map((item) => `${kind} ${item}`),
  )
  if (lacking.length > 0) {
    throw refused(
      `${id} asks for what the operator has not granted: ${lacking.join(', ')}`,
      `Remove it from "permissions", or ask the operator to grant it to ${id}.`,
    )
  }
  // The empty list also overrules the dependencies in package.json.
  const vetted = { ...manifest, permissions, external_dependencies: [] }
  return new Map(files).set(MANIFEST, Buffer.from(JSON.stringify(vetted, null, 2)))
}

function refused(message: string, hint: string): AddonError {
  return new AddonError('E_DEVKIT_REFUSED', message, { hint })
}
