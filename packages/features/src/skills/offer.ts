import {
  type CmdSyntax,
  type CommandData,
  EVENT_POINT,
  Event,
  SKILL_POINT,
  type SkillUse,
} from '@addons/core/internal'
import type { AttachedContribution } from '@addons/core/internal/kernel'
import type { Tenant } from '@addons/host'
import { CHAT_COMMAND_POINT } from '@addons/plugin/chat-commands'
import { commandsOf, LIST, LOAD, summaries } from './commands.js'
import { ID, type Skill } from './types.js'

interface Syntax {
  data: { cmd: CmdSyntax[]; prompt?: string }
}

/** What lists `skills`, and lets a model load them. */
export function contributionsOf(host: Tenant, skills: Skill[]): AttachedContribution[] {
  const forModel = skills.filter(({ info }) => !info.userOnly)
  return [
    ...skills.map((skill) => ({
      point: SKILL_POINT,
      data: skill.info,
      handler: (use: SkillUse | undefined) => promptFor(skill, use?.request),
    })),
    ...(forModel.length > 0 ? [...commandsOf(forModel), announcement(host, forModel)] : []),
  ]
}

/** A skill's chat command, if it has one. */
export function chatCommandOf(skill: Skill): AttachedContribution[] {
  const { slash: name, description } = skill.summary
  if (name === undefined) return []
  const handler = async ({ rest }: { rest: string }): Promise<{ prompt: string }> => ({
    prompt: await promptFor(skill, rest),
  })
  return [{ point: CHAT_COMMAND_POINT, data: { name, description }, handler }]
}

async function promptFor(skill: Skill, request = ''): Promise<string> {
  const { loadSkill } = await import('./files.js')
  const instructions = `Follow the skill "${skill.summary.name}":\n\n${await loadSkill(skill)}`
  return request.trim() ? `${instructions}\n\nMy request: ${request}` : instructions
}

/** Puts the summaries in the prompt, but only of a model that may load them. */
function announcement(host: Tenant, skills: Skill[]): AttachedContribution {
  const lines = summaries(skills)
  const more = skills.length - lines.length
  const handler = ({ data }: Syntax): void => {
    // An add-on's command may have taken the plain name.
    const offeredAs = ({ name, description }: CommandData): string | undefined =>
      data.cmd.some(({ addon, cmd, enabled }) => addon === ID && cmd === name && enabled)
        ? host.commands().find((info) => info.addon === ID && info.description === description)
            ?.name
        : undefined
    const load = offeredAs(LOAD)
    if (!load) return
    const list = more > 0 && offeredAs(LIST)
    const section = [
      `Skills are instructions for particular tasks. When a task fits one, first call ${load} with its name.`,
      ...lines,
      ...(list ? [`There are ${more} more. Find them with ${list}.`] : []),
    ]
    data.prompt = [data.prompt, section.join('\n')].filter(Boolean).join('\n\n')
  }
  return { point: EVENT_POINT, data: { name: Event.CMD_SYNTAX }, handler }
}
