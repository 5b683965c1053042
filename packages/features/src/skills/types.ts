import type { AddonFolder } from '@addons/host'

/** The id under which the feature attaches. No add-on can have it. */
export const ID = '@skills'

/** Where the feature lists each skill as a `SkillInfo`. The handler gives a `SkillUse`'s prompt. */
export const SKILL_POINT = 'skill'

/** What the front matter of a SKILL.md says. */
export interface Summary {
  name: string
  description: string
  /** Its chat command, if it has one. */
  slash?: string
  /** It is hidden from the model. */
  userOnly: boolean
}

/** A skill of an enabled add-on. */
export interface SkillInfo {
  /** Its own name, or `<add-on>/<name>` while another skill has that too. */
  name: string
  /** The add-on that holds it. */
  addon: string
  /** What it does, and when to use it. */
  description: string
  /** Whether it is hidden from the model. */
  userOnly: boolean
}

/** What a person asks of a skill. */
export interface SkillUse {
  /** The words that follow the skill's instructions. */
  request?: string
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
