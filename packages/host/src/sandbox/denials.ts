import { AddonError, type PermissionKind } from '@addons/core'
import { asNodeDenial } from './deno-denials.js'

const MAX_CAUSES = 8
const VERBS = { read: 'read', write: 'write to', net: 'connect to', run: 'run' }
const PERMISSIONS = new Map<unknown, keyof typeof VERBS>([
  ['FileSystemRead', 'read'],
  ['FileSystemWrite', 'write'],
  ['Net', 'net'],
  ['ChildProcess', 'run'],
])

type Failure = NodeJS.ErrnoException & { permission?: string; resource?: string }
type Denial = [
  action: string,
  hint: string,
  missing?: { permission: PermissionKind; value: string },
]

/** In a sandboxed process, turns a denial, or an error caused by one, into the permission to add. */
export function explainDenial(cause: unknown, addon: string): AddonError | undefined {
  let failure = cause as Failure | undefined
  for (let depth = 0; failure && depth < MAX_CAUSES; depth++) {
    const [action, hint, missing] = describe(asNodeDenial(failure)) ?? []
    if (action)
      return new AddonError('E_PERMISSION_DENIED', `${addon} may not ${action}`, {
        hint,
        fixes: missing && [{ action: 'grant', addon, ...missing }],
        addon,
        cause,
      })
    failure = failure.cause as Failure | undefined
  }
  return undefined
}

function describe({ code, permission, resource, syscall, path }: Failure): Denial | undefined {
  if (code === 'ERR_ACCESS_DENIED' || code === 'ERR_DLOPEN_DISABLED') {
    const key = PERMISSIONS.get(permission)
    if (key) return lacking(key, resource)
    const hint =
      'No permission allows worker threads, native modules, the inspector, making links or flushing a file to disk.'
    return [`use ${permission || 'this part of Node'} in a sandbox`, hint]
  }
  if (code === 'EROFS') return lacking('write', path)
  if (code !== 'ENOENT' || typeof path !== 'string') return undefined
  if (syscall?.startsWith('spawn')) {
    const [action, hint, missing] = lacking('run', path)
    return [action, `${hint} If it is there, check that the program is installed.`, missing]
  }
  const target = hiddenTarget(path)
  const hint = `Add "${target}" to permissions.read or permissions.write in manifest.json.`
  return target
    ? [`follow the link at ${path}`, hint, { permission: 'read', value: target }]
    : undefined
}

function lacking(key: keyof typeof VERBS, resource: string | undefined): Denial {
  return [
    `${VERBS[key]} ${resource || (key === 'run' ? 'programs' : 'that')}`,
    `Add ${resource ? `"${resource}"` : 'what it needs'} to permissions.${key} in manifest.json.`,
    resource ? { permission: key, value: resource } : undefined,
  ]
}

/** What was not granted does not exist here, so a link to it looks like a missing file. */
function hiddenTarget(path: string): string | undefined {
  const { readlinkSync } = process.getBuiltinModule('node:fs')
  const { dirname, resolve } = process.getBuiltinModule('node:path')
  for (let link = resolve(path); link !== dirname(link); link = dirname(link)) {
    try {
      const target = resolve(dirname(link), readlinkSync(link))
      return process.permission?.has('fs.read', target) === false ? target : undefined
    } catch {
      // Not a link, so try its folder.
    }
  }
  return undefined
}
