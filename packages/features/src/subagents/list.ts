import type { Tenant } from '@addons/host'
import { SUBAGENT_POINT, type SubagentDefinition } from '@addons/plugin/subagents'

/** A subagent that can be run. */
export interface SubagentInfo extends SubagentDefinition {
  /** Its declared name or, if an earlier subagent has that, its `id`. */
  name: string
  /** `<add-on>/<declared name>`, which always reaches it. */
  id: string
  /** The add-on that declares it. */
  addon: string
  /** The only commands that it may call. */
  tools: string[]
  /** The most model requests in one run. */
  maxTurns: number
}

const MAX_TURNS = 30

/** The subagents of the enabled add-ons. It runs none of them. */
export function listSubagents(tenant: Pick<Tenant, 'contributions'>): SubagentInfo[] {
  const taken = new Set<string>()
  return tenant.contributions(SUBAGENT_POINT).flatMap(({ addon, data }) => {
    const id = `${addon}/${data.name}`
    if (taken.has(id)) return []
    const name = taken.has(data.name) ? id : data.name
    taken.add(id).add(name)
    const { tools = [], maxTurns = MAX_TURNS } = data
    return { ...data, name, id, addon, tools: [...tools], maxTurns }
  })
}
