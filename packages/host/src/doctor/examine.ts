import { APP, isAddonError, wordHint } from '@addons/core/internal'
import { closed } from '@addons/core/internal/kernel'
import { domainOf, MAIN_DOMAIN } from '@addons/core/internal/locale'
import { type Entry, filesOf } from '../artifacts/entry.js'
import { trialRegistration } from '../supervisor/registration.js'
import type { Supervisor } from '../supervisor/supervisor.js'
import { examineCommands } from './commands.js'
import { examineFiles } from './files.js'
import { attempt, type Finding, failureOf, warningOf } from './finding.js'
import { examinePolicy } from './policy.js'
import { examineFeatures } from './unserved.js'

/** All that is wrong, failures first. It loads the add-ons that may run, and starts none. */
export async function examine(supervisor: Supervisor): Promise<Finding[]> {
  const { library, kernel } = supervisor
  if (kernel.closed) throw closed()
  library.translations.locales.refresh()
  const findings = [
    // The host read these files as it opened, but they may have been damaged since.
    ...(await attempt('home', undefined, async () => {
      if (library.place.home) await library.scanner.scan()
    })),
    ...examinePolicy(supervisor),
    ...examineSettings(supervisor, APP),
    ...examineLocale(supervisor, undefined),
  ]
  for (const entry of library.shadowed) findings.push(...(await examineFiles(supervisor, entry)))
  for (const entry of library.all) {
    const { id } = entry
    const own = await examineFiles(supervisor, entry)
    const sound = own.every(({ severity }) => severity === 'warning')
    // A linked or hand-copied folder may hold what an install would have refused.
    for (const check of sound ? library.checksOf(entry) : [])
      own.push(...(await attempt('files', id, async () => void (await check()))))
    if (sound && supervisor.isEnabled(entry)) {
      const faults = await attempt('load', id, () => examineLoading(supervisor, entry))
      own.push(...faults.map((fault) => withRollback(fault, entry)))
    }
    findings.push(...own, ...examineSettings(supervisor, id), ...examineLocale(supervisor, id))
  }
  for (const slot of kernel.slots.all) findings.push(...(await examineFeatures(supervisor, slot)))
  findings.push(...examineCommands(kernel))
  const rank = ({ severity }: Finding): number => Number(severity === 'warning')
  return findings
    .map((finding) => ({ ...finding, cause: kernel.reporter.redactor.redact(finding.cause) }))
    .sort((a, b) => rank(a) - rank(b))
}

async function examineLoading(supervisor: Supervisor, entry: Entry): Promise<Finding[]> {
  const { kernel, library } = supervisor
  const slot = supervisor.slot(entry.id)
  if (!slot) return []
  // The add-on may be sound in the app that defines its type, with which this one shares the home.
  const foreign = await library.kinds.get(entry).then(
    () => undefined,
    (error) => (isAddonError(error, 'E_KIND_MISSING') ? error : Promise.reject(error)),
  )
  if (foreign) return [warningOf('load', foreign, entry.id)]
  if (slot.phase === 'failed') throw slot.error
  if (slot.error) return [warningOf('load', slot.error, entry.id)]
  if (!slot.declaration) await slot.load().then(() => slot.name())
  else if (!slot.activation)
    await (await kernel.load(trialRegistration(supervisor, entry))).stop('disable')
  const files = filesOf(entry)
  const recorded = files && library.records.failure(files)
  if (!recorded) return []
  const message = `When it last ran: ${recorded.message}`
  return [failureOf('load', { ...recorded, message }, entry.id)]
}

function withRollback(finding: Finding, { id, installed }: Entry): Finding {
  if (!installed?.keptVersion) return finding
  const hint = `${finding.fix}\nVersion ${installed.keptVersion} is kept.`
  const fixes = [...(finding.fixes ?? []), { action: 'rollback', addon: id } as const]
  return { ...finding, fix: wordHint({ hint, fixes }), fixes }
}

function examineSettings({ kernel, profile, library }: Supervisor, id: string): Finding[] {
  const { options = [] } = (id === APP ? kernel.settings.app : kernel.slots.get(id)) ?? {}
  const addon = id === APP ? undefined : id
  // Nobody has asked for a built-in that is merely on by default.
  const unasked = library.find(id)?.origin === 'builtin' && !profile.enabled(id)
  const wrong = options.flatMap((option): Finding[] => {
    const { problem } = kernel.settings.read(id, option)
    if (!problem) return []
    const message = `${id} is not configured: ${problem}`
    const advice = kernel.settings.adviceFor(id, option)
    return [(unasked ? warningOf : failureOf)('settings', { message, ...advice }, addon)]
  })
  const unused = profile
    .unreadable(id)
    .filter((name) => !options.some((option) => option.name === name))
    .map((name) => {
      const message = `The secret "${name}" cannot be decrypted, and needs its key or re-entry`
      const advice = kernel.settings.adviceFor(id, { name, type: 'text', secret: true })
      return warningOf('settings', { message, ...advice }, addon)
    })
  return [...wrong, ...unused]
}

function examineLocale({ library }: Supervisor, addon: string | undefined): Finding[] {
  const domain = addon === undefined ? MAIN_DOMAIN : domainOf(addon)
  return library.translations.locales.check(domain).map(({ kind, message }) => ({
    severity: kind === 'unreadable' ? 'failure' : 'warning',
    check: 'locale',
    addon,
    cause: message,
    fix: "Correct the file. If it is an installed add-on's, do so in its source and install it again.",
  }))
}
