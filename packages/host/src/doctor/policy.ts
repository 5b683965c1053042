import { type Advice, suggest } from '@addons/core/internal'
import { foldId, type Rules } from '../supervisor/policy.js'
import type { Supervisor } from '../supervisor/supervisor.js'
import { type Finding, failureOf, warningOf } from './finding.js'

/** Compares both policies with the add-ons that there are. */
export function examinePolicy({ library, policies }: Supervisor): Finding[] {
  const known = new Set(library.all.map(({ id }) => foldId(id)))
  const findings = policies.rules.flatMap((rules) => examineRules(rules, known))
  // Built-ins are always there, and would hide that nothing else is.
  const found = library.all.filter(({ origin }) => origin !== 'builtin')
  const refusal = found[0] && policies.refusal(found[0].id)
  if (found.length === 0) {
    findings.push(warning('No add-on was found', { fixes: [{ action: 'install' }] }))
  } else if (
    refusal &&
    policies.rules.every(({ enabled }) => enabled) &&
    found.every(({ id }) => policies.refusal(id))
  ) {
    const cause = `Add-ons are switched on, yet none may run. For one, ${refusal.message}`
    findings.push(failureOf('policy', { ...refusal, message: cause }))
  }
  return findings
}

function examineRules(rules: Rules, known: ReadonlySet<string>): Finding[] {
  const subject = `The ${rules.owner}'s policy`
  const unknown = (field: 'allow' | 'deny', verb: string): Finding[] =>
    [...rules[field]]
      .filter((id) => !known.has(id))
      .map((id) =>
        warning(
          `${subject} ${verb} "${id}", and there is no such add-on`,
          rules.advise(`${suggest(id, known)} Correct`, field),
        ),
      )
  const allow = rules.advise('To let it run, remove it from', 'deny')
  const turnOn = rules.advise('Turn on', 'enabled')
  const inBoth = [...rules.allow]
    .filter((id) => rules.deny.has(id))
    .map((id) => warning(`${subject} both allows and denies "${id}", so it is denied`, allow, id))
  return [
    ...(rules.enabled ? [] : [warning(`${subject} switches all add-ons off`, turnOn)]),
    ...unknown('allow', 'allows'),
    ...unknown('deny', 'denies'),
    ...inBoth,
  ]
}

function warning(message: string, advice: Advice, addon?: string): Finding {
  return warningOf('policy', { message, ...advice }, addon)
}
