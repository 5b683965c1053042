import { createHash } from 'node:crypto'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { hostname, release } from 'node:os'
import { join } from 'node:path'
import { AddonError, isAddonError, messageOf } from '@addons/core/internal'
import { DENO_PACKAGE, DENO_VERSION, findDeno } from './deno-program.js'
import { findProgram } from './linux.js'
import { hostFolder } from './readable.js'

/** Raise it when the canary or the confinement changes, so that earlier passes do not count. */
const VERSION = 3
const BOOT_ID = '/proc/sys/kernel/random/boot_id'
const FIX =
  'Allow bubblewrap to make user namespaces, in the AppArmor, sysctl or container settings.'

/** Why there is no sandbox, and what to do. */
export interface Absence {
  /** Ends the sentence "There is none: ...". */
  reason: string
  /** What to do, in whole sentences. */
  fix: string
  /** Whether fetching Deno would mend it. */
  fetchable?: boolean
}

/** Whether this machine can enforce permissions. `deno` is the program that does, if bubblewrap does not. */
export type Presence = { present: true; deno?: string } | ({ present: false } & Absence)

const BUNDLED: Presence = {
  present: false,
  reason: 'the app is bundled, and a sandboxed process needs the files of @addons/host',
  fix: 'Install @addons/host beside the bundle, in the version that was bundled.',
}

const DENO_FORCED: Presence = {
  present: false,
  reason: 'ADDONS_SANDBOX asks for Deno',
  fix: 'Unset ADDONS_SANDBOX to use bubblewrap.',
}

const canaries = new Map<string, Promise<void>>()

/** The sandbox for a process that runs these `programs`: bubblewrap where that works, or else Deno. */
export async function sandboxPresence(
  cacheDir?: string,
  programs: readonly string[] = [],
): Promise<Presence> {
  try {
    hostFolder()
  } catch {
    return BUNDLED
  }
  const forced = process.env.ADDONS_SANDBOX
  if (forced && forced !== 'bubblewrap' && forced !== 'deno') {
    const fix = 'Set it to "bubblewrap" or "deno", or unset it.'
    return { present: false, reason: `ADDONS_SANDBOX is "${forced}"`, fix }
  }
  const first = forced === 'deno' ? DENO_FORCED : await tested(cacheDir)
  if (first.present || forced === 'bubblewrap') return first
  const lacking = (what: string, fix: string): { present: false } & Absence => ({
    present: false,
    reason: `${first.reason}, and ${what}`,
    fix: process.platform === 'linux' ? `${fix} ${first.fix}`.trim() : fix,
  })
  if (programs.length > 0)
    return lacking(
      `Deno cannot confine ${programs.join(' or ')}`,
      'That takes bubblewrap, on Linux.',
    )
  const deno = findDeno(cacheDir)
  if (deno) return tested(cacheDir, deno)
  if (!DENO_PACKAGE.digest) return lacking('Deno has no build for this machine', '')
  const install = `the npm package deno@${DENO_VERSION} beside @addons/host.`
  const fix = cacheDir
    ? `Enable the add-on and agree to fetch Deno, or install ${install}`
    : `Install ${install}`
  return { ...lacking('Deno is not installed', fix), fetchable: cacheDir !== undefined }
}

/** The error for an add-on that cannot be confined here. */
export function noSandbox(
  addon: string,
  { reason, fix, fetchable }: Absence,
  mayTrust: boolean,
): AddonError {
  return new AddonError('E_NO_SANDBOX', `${addon} needs a sandbox, and there is none: ${reason}`, {
    hint: fix + (mayTrust ? "\nOr run it with this program's full rights." : ''),
    fixes: [
      ...(fetchable ? [{ action: 'enable' as const, addon }] : []),
      ...(mayTrust ? [{ action: 'trust' as const, addon }] : []),
    ],
    addon,
  })
}

/** A sandbox is present once a canary test has passed here. An empty folder in `cacheDir` marks a pass. */
async function tested(cacheDir?: string, deno?: string): Promise<Presence> {
  const present: Presence = deno ? { present: true, deno } : { present: true }
  const key = fingerprint(deno ?? findProgram('bwrap'))
  const record = cacheDir && join(cacheDir, 'sandbox', `passed-${VERSION}-${key}`)
  if (record && existsSync(record)) return present
  const canary = canaries.get(key) ?? import('./canary.js').then(({ runCanary }) => runCanary(deno))
  canaries.set(key, canary)
  try {
    await canary
  } catch (error) {
    canaries.delete(key)
    const fix =
      (isAddonError(error) && error.hint) ||
      (deno ? `Check that ${deno} runs. On Linux it needs glibc.` : FIX)
    return { present: false, reason: messageOf(error), fix }
  }
  // On a read-only disk, the next process only has to test again.
  if (record) await mkdir(record, { recursive: true }).catch(() => {})
  return present
}

/** What a pass depends on: the machine, its kernel and boot, the user, Node and the sandbox. */
function fingerprint(sandbox: string | undefined): string {
  const programs = [process.execPath, sandbox].map((path) => {
    const stats = path ? statSync(path, { throwIfNoEntry: false }) : undefined
    return [path, stats?.size, stats?.ctimeMs]
  })
  const boot = existsSync(BOOT_ID) && readFileSync(BOOT_ID, 'utf8')
  const facts = [hostname(), release(), boot, process.getuid?.(), process.version, programs]
  return createHash('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 32)
}
