import { isRecord } from '@addons/core/internal'
import { parseDocument } from 'yaml'
import { splitSkill } from './files.js'
import type { Summary } from './types.js'

const NAME = /^(?=.{1,64}$)[a-z0-9]+(-[a-z0-9]+)*$/
const NAME_RULE = 'must be 1 to 64 of a-z and 0-9, with single hyphens between them'
const MAX_DESCRIPTION = 1024
const MAX_FRONT_MATTER = 16_384

/** Reads the front matter of the SKILL.md in `folder`. What it throws says what is wrong. */
export function parseSummary(text: string, folder: string): Summary {
  const fields = fieldsOf(splitSkill(text).frontMatter)
  const { name, description, slash } = fields
  if (typeof name !== 'string' || !NAME.test(name)) throw new Error(`its name ${NAME_RULE}`)
  if (name !== folder) throw new Error(`its name "${name}" must be that of its folder`)
  const words = typeof description === 'string' ? description.trim().replace(/\s+/g, ' ') : ''
  if (words === '' || [...words].length > MAX_DESCRIPTION)
    throw new Error(`it needs a description of 1 to ${MAX_DESCRIPTION} characters`)
  const userOnly = isOn(fields, 'user_only')
  const summary = { name, description: words, userOnly }
  if (!isOn(fields, 'user_facing') && !userOnly) return summary
  const command = typeof slash === 'string' && slash ? slash.replace(/^\//, '') : name
  if (!NAME.test(command)) throw new Error(`its slash ${NAME_RULE}`)
  return { ...summary, slash: command }
}

function fieldsOf(frontMatter: string | undefined): Record<string, unknown> {
  if (frontMatter === undefined)
    throw new Error('it must start with front matter between two --- lines')
  if (frontMatter.length > MAX_FRONT_MATTER)
    throw new Error(`its front matter has more than ${MAX_FRONT_MATTER} characters`)
  // Every value stays text, so that a skill may be named 404. The blank line stands for the "---".
  const document = parseDocument(`\n${frontMatter}`, { schema: 'failsafe' })
  const [error] = document.errors
  if (error) {
    const line = error.linePos?.[0].line
    throw new Error(
      `line ${line} is not valid YAML; quote a value that has ": ", and repeat no key`,
    )
  }
  const fields: unknown = document.toJS()
  return isRecord(fields) ? fields : {}
}

function isOn(fields: Record<string, unknown>, key: string): boolean {
  const value = String(fields[key] ?? '')
  if (/^(true|yes|on)$/i.test(value)) return true
  if (/^(false|no|off|)$/i.test(value)) return false
  throw new Error(`its ${key} must be true or false`)
}
