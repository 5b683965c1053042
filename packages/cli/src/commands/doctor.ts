import { AddonError, isAddonError } from '@addons/core'
import type { Finding } from '@addons/host'
import { hintOf } from '../fixes.js'
import { withDetails } from '../outcome.js'
import type { Session } from '../session.js'
import { count } from '../terminal/text.js'

/** `addons doctor` */
export async function run({ strict }: { strict?: boolean }, session: Session): Promise<unknown> {
  // The host logs some of what it finds, which would show it twice.
  const findings = await session
    .openHost({ start: false, log: () => {} })
    .then(async (host) => (await host.doctor()).map(worded), unopened)
  const failures = findings.filter(({ severity }) => severity === 'failure').length
  const summary = `${count(failures, 'failure')} and ${count(findings.length - failures, 'warning')}`
  if (!session.json) for (const finding of findings) print(finding, session)
  if (strict && failures > 0) {
    const hint = 'Apply the fix that each failure names.'
    throw withDetails(new AddonError('E_UNHEALTHY', `Found ${summary}`, { hint }), { findings })
  }
  session.print(findings.length === 0 ? 'Nothing is wrong.' : `Found ${summary}.`)
  return { findings }
}

function worded(finding: Finding): Finding {
  return { ...finding, fix: hintOf({ hint: finding.fix, fixes: finding.fixes }) }
}

function unopened(error: unknown): Finding[] {
  if (!isAddonError(error) || error.code === 'E_USAGE') throw error
  const fix = `${hintOf(error)}\nNothing else can be checked until then.`.trim()
  return [{ severity: 'failure', check: 'home', cause: error.message, fix }]
}

function print({ severity, check, addon, cause, fix }: Finding, { stdout }: Session): void {
  stdout.write(`${severity} `, severity === 'failure' ? 'red' : 'yellow')
  stdout.line(`${addon ? `${addon} ` : ''}(${check}): ${cause}`)
  stdout.line(fix.replace(/^/gm, '  '))
}
