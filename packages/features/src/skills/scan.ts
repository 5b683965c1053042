import { messageOf } from '@addons/core/internal'
import type { AddonFolder } from '@addons/host'
import { readText, SKILL_FILE, skillFiles } from './files.js'
import { parseSummary } from './parse.js'
import type { Findings } from './types.js'

/** Reads every skill of an add-on. A bad one becomes a problem, and the rest still count. */
export async function scan(folder: AddonFolder): Promise<Findings> {
  const files = new Set(await skillFiles(folder))
  const names = new Set([...files].flatMap((path) => /^[^/]+(?=\/)/.exec(path) ?? []))
  const findings: Findings = { skills: [], problems: [] }
  if (files.has(SKILL_FILE))
    findings.problems.push(`skills/${SKILL_FILE} is skipped: move it to skills/<name>/`)
  for (const name of names) {
    const path = `${name}/${SKILL_FILE}`
    try {
      if (!files.has(path))
        throw new Error(`it has no ${SKILL_FILE}, in that letter case, directly inside it`)
      findings.skills.push(parseSummary(await readText(folder, path), name))
    } catch (error) {
      findings.problems.push(`The skill in skills/${name} is skipped: ${messageOf(error)}`)
    }
  }
  return findings
}
