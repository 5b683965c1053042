import type { SkillInfo } from '@addons/core/internal'
import type { AddonFolder } from '@addons/host'

/** The id under which the feature attaches. No add-on can have it. */
export const ID = '@skills'

/** What the front matter of a SKILL.md says. */
export interface Summary {
  name: string
  description: string
  /** Its chat command, if it has one. */
  slash?: string
  /** It is hidden from the model. */
  userOnly: boolean
}

export interface Skill {
  info: SkillInfo
  summary: Summary
  folder: AddonFolder
}

/** What one add-on's `skills/` holds. */
export interface Findings {
  skills: Summary[]
  problems: string[]
}
