import {
  AddonError,
  COMMAND_POINT,
  type CommandData,
  type Reply,
  suggest,
} from '@addons/core/internal'
import type { AttachedContribution } from '@addons/core/internal/kernel'
import type { Skill } from './types.js'

const PAGE = 40

export const LOAD: CommandData = {
  name: 'load_skill',
  description: "Get a skill's instructions, or one of the files that they refer to.",
  effect: 'read',
  listed: true,
  parameters: {
    type: 'object',
    properties: {
      name: { type: 'string', description: "The skill's name" },
      file: { type: 'string', description: 'A path in the skill. Leave out for the instructions' },
    },
    required: ['name'],
  },
}

export const LIST: CommandData = {
  name: 'list_skills',
  description: 'List the skills that can be loaded, with what each is for.',
  effect: 'read',
  listed: true,
  parameters: {
    type: 'object',
    properties: {
      query: { type: 'string', description: 'Only those that have all of these words' },
      after: { type: 'string', description: 'Continue after the skill of this name' },
    },
  },
}

/** The commands through which a model finds and reads `skills`. */
export function commandsOf(skills: Skill[]): AttachedContribution[] {
  const load = async (args: unknown): Promise<Reply> => {
    const skill = find(skills, textIn(args, 'name'))
    const { loadSkill } = await import('./files.js')
    return { result: await loadSkill(skill, textIn(args, 'file')) }
  }
  const list = (args: unknown): Reply => {
    const after = textIn(args, 'after')
    const start = after ? skills.indexOf(find(skills, after)) + 1 : 0
    return { result: page(skills.slice(start), textIn(args, 'query')) }
  }
  return [
    { point: COMMAND_POINT, data: LOAD, handler: load },
    { point: COMMAND_POINT, data: LIST, handler: list },
  ]
}

/** A line for each of the first skills, as many as fit in a page of `characters`. */
export function summaries(skills: Skill[], characters = 8000): string[] {
  const lines: string[] = []
  let left = characters
  for (const skill of skills.slice(0, PAGE)) {
    const line = lineOf(skill)
    left -= line.length
    if (left < 0) break
    lines.push(line)
  }
  return lines
}

function lineOf({ info }: Skill): string {
  return `- ${info.name}: ${info.description}`
}

function page(skills: Skill[], query: string): string {
  const words = query.toLowerCase().split(/\s+/)
  const found = skills.filter((skill) => {
    const line = lineOf(skill).toLowerCase()
    return words.every((word) => line.includes(word))
  })
  const lines = summaries(found)
  const more = found.length - lines.length
  if (more > 0) lines.push(`${more} more follow after "${found[lines.length - 1]?.info.name}".`)
  return lines.join('\n') || 'No skill matches.'
}

function find(skills: Skill[], name: string): Skill {
  const found = skills.filter(
    ({ info, summary }) => name === summary.name || name === `${info.addon}/${summary.name}`,
  )
  if (found[0] && found.length === 1) return found[0]
  const names = (found.length > 0 ? found : skills).map(({ info }) => info.name)
  throw found.length > 0
    ? new AddonError('E_SKILL_UNKNOWN', `Several skills are named "${name}"`, {
        hint: `Use one of: ${names.join(', ')}.`,
      })
    : new AddonError('E_SKILL_UNKNOWN', `There is no skill "${name}"`, {
        hint: suggest(name, names),
      })
}

function textIn(args: unknown, key: string): string {
  const value = (args as Record<string, unknown> | undefined)?.[key] ?? ''
  if (typeof value === 'string') return value
  throw new AddonError('E_ARGUMENTS_INVALID', `${key} must be text`, { hint: 'Give a string.' })
}
