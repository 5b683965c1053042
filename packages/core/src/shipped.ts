// What an add-on of any type can ship as files: skills, workflows and MCP servers.
import { definePoint } from './point.js'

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

/** Where the feature lists each skill. The handler gives the prompt for one use. */
export const SKILL_POINT = definePoint<SkillInfo, SkillUse, string>('skill', {
  feature: 'skills() from @addons/features/skills',
  shipped: 'skills',
})

/** The point of workflows, which are contributed only as files. */
export const WORKFLOW_POINT = definePoint('workflow', {
  feature: 'workflows() from @addons/features/workflows',
  shipped: 'workflows',
})

/** The contribution point of MCP servers. Its data is `{ name, server }`, the latter as in `mcp.json`. */
export const MCP_SERVER_POINT = definePoint<{ name: string; server: unknown }>('mcp-server', {
  feature: 'mcpServers() from @addons/mcp/client',
  shipped: 'mcp.json',
  sandbox: {
    // The host fetches what npx names, and consent is asked before any code has declared it.
    declare: ({ name, server }, { deny }) =>
      Object(server).command === 'npx'
        ? deny('run npx from its code', 'Put that server in mcp.json, where consent shows it.')
        : { name: String(name), server },
  },
})

/** Where the feature that runs those servers lists them, with their tools. */
export const MCP_SERVER_INFO_POINT = definePoint<object>('mcp-server-info')

/** Matches an option's placeholder in a server's `env` or `headers`, and captures its name. */
export const OPTION_PLACEHOLDER = /\$\{option:([^}]+)\}/g

/** What stands for an option's value in a server's `env` or `headers`. */
export function optionPlaceholder(name: string): string {
  return `\${option:${name}}`
}
