import { isDeepStrictEqual } from 'node:util'
import { SKILL_POINT, type SkillInfo } from '@addons/core/internal'
import type { Mounted, Tenant } from '@addons/host'
import {
  type GetPromptRequestParams,
  type GetPromptResult,
  type Prompt,
  ProtocolError,
  ProtocolErrorCode,
} from '@modelcontextprotocol/server'

const ARGUMENTS = [{ name: 'request', description: 'What to use the skill for', required: false }]

/** A host's skills as MCP prompts, which a client's user picks. */
export class Prompts {
  readonly #host: Tenant
  readonly #only: ReadonlySet<string> | undefined
  #listed: Prompt[]

  constructor(host: Tenant, only: readonly string[] | undefined) {
    this.#host = host
    this.#only = only && new Set(only)
    this.#listed = this.list()
  }

  /** Reads the skills again, and says whether they differ. */
  refresh(): boolean {
    const before = this.#listed
    this.#listed = this.list()
    return !isDeepStrictEqual(before, this.#listed)
  }

  list(): Prompt[] {
    return this.#skills().map(({ data: { name, description } }) => ({
      name,
      description,
      arguments: ARGUMENTS,
    }))
  }

  async get({ name, arguments: use }: GetPromptRequestParams): Promise<GetPromptResult> {
    const skill = this.#skills().find(({ data }) => data.name === name)
    if (!skill) {
      const message = `There is no prompt ${JSON.stringify(name)}. List the prompts again.`
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, message)
    }
    const text = await skill.invoke<string>(use)
    return { messages: [{ role: 'user', content: { type: 'text', text } }] }
  }

  #skills(): Mounted<SkillInfo>[] {
    const all = this.#host.contributions(SKILL_POINT)
    return all.filter(({ data }) => this.#only?.has(data.addon) ?? true)
  }
}
