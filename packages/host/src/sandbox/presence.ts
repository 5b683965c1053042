import { createHash } from 'node:crypto'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { hostname, release } from 'node:os'
import { join } from 'node:path'
import { isAddonError, messageOf } from '@addons/core/internal'
import { findProgram } from './linux.js'
import { hostFolder } from './readable.js'

/** Raise it when the canary or the confinement changes, so that earlier passes do not count. */
const VERSION = 2
const BOOT_ID = '/proc/sys/kernel/random/boot_id'
const FIX =
  'Allow bubblewrap to make user namespaces, in the AppArmor, sysctl or container settings.'

/** Whether this machine can enforce permissions, and if not, why and what to do. */
export type Presence = { present: true } | { present: false; reason: string; fix: string }

const BUNDLED: Presence = {
  present: false,
  reason: 'the app is bundled, and a sandboxed process needs the files of @addons/host',
  fix: 'Install @addons/host beside the bundle, in the version that was bundled.',
}

const canaries = new Map<string, Promise<void>>()

/** A sandbox is present once a canary test has passed here. An empty folder in `cacheDir` marks a pass. */
export async function sandboxPresence(cacheDir?: string): Promise<Presence> {
  try {
    hostFolder()
  } catch {
    return BUNDLED
  }
  const key = fingerprint()
  const record = cacheDir && join(cacheDir, 'sandbox', `passed-${VERSION}-${key}`)
  if (record && existsSync(record)) return { present: true }
  const canary = canaries.get(key) ?? import('./canary.js').then(({ runCanary }) => runCanary())
  canaries.set(key, canary)
  try {
    await canary
  } catch (error) {
    canaries.delete(key)
    const fix = (isAddonError(error) && error.hint) || FIX
    return { present: false, reason: messageOf(error), fix }
  }
  // On a read-only disk, the next process only has to test again.
  if (record) await mkdir(record, { recursive: true }).catch(() => {})
  return { present: true }
}

/** What a pass depends on: the machine, its kernel and boot, the user, Node and the sandbox. */
function fingerprint(): string {
  const sandbox = findProgram('bwrap')
  const programs = [process.execPath, sandbox].map((path) => {
    const stats = path ? statSync(path, { throwIfNoEntry: false }) : undefined
    return [path, stats?.size, stats?.ctimeMs]
  })
  const boot = existsSync(BOOT_ID) && readFileSync(BOOT_ID, 'utf8')
  const facts = [hostname(), release(), boot, process.getuid?.(), process.version, programs]
  return createHash('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 32)
}
