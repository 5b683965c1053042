import { isAddonError, messageOf, type Undo } from '@addons/core/internal'
import type { AttachedContribution } from '@addons/core/internal/kernel'
import type { AddonFolder, Tenant } from '@addons/host'
import { chatCommandOf, contributionsOf } from './offer.js'
import { findingsOf } from './records.js'
import { type Findings, ID, type Skill } from './types.js'

/** The skills of one host's enabled add-ons, which it keeps on offer. */
export class Library {
  readonly #host: Tenant
  readonly #addons = new Map<string, Findings & { folder: AddonFolder }>()
  readonly #attached = new Map<string, Undo>()

  constructor(host: Tenant) {
    this.#host = host
  }

  /** Reads `folders`, in place of whatever the add-on `changed` had. */
  async update(folders: AddonFolder[], changed: string | undefined): Promise<void> {
    const had = changed !== undefined && this.#addons.delete(changed)
    if (!had && folders.length === 0) return
    for (const folder of folders) {
      const findings = await findingsOf(this.#host.store, folder).catch((error) => ({
        skills: [],
        problems: [`Its skills are skipped: ${messageOf(error)}`],
      }))
      this.#addons.set(folder.id, { ...findings, problems: [...findings.problems], folder })
    }
    const skills = this.#skills()
    await this.#offer(ID, contributionsOf(this.#host, skills))
    // Chat commands go under their add-on's id, which tells apart two of one name.
    const commands = new Map<string, AttachedContribution[]>(folders.map(({ id }) => [id, []]))
    if (changed !== undefined) commands.set(changed, [])
    for (const skill of skills) commands.get(skill.folder.id)?.push(...chatCommandOf(skill))
    for (const [id, contributions] of commands) await this.#offer(id, contributions)
  }

  /** Logs the problems that have not been told yet, of one add-on or of all. */
  report(only: string | undefined): void {
    for (const [id, { problems }] of this.#addons) {
      if (only !== undefined && id !== only) continue
      for (const problem of problems.splice(0)) this.#host.log('warn', problem, id)
    }
  }

  close(): void {
    for (const detach of this.#attached.values()) detach()
  }

  /** The old attachment stays until the new one is there, so that no call falls between them. */
  async #offer(id: string, contributions: AttachedContribution[]): Promise<void> {
    const previous = this.#attached.get(id)
    this.#attached.delete(id)
    try {
      if (contributions.length > 0)
        this.#attached.set(id, await this.#host.attach(id, { contributions }))
    } catch (error) {
      // The add-on was disabled meanwhile.
      if (!isAddonError(error, 'E_CANCELLED')) throw error
    } finally {
      previous?.()
    }
  }

  #skills(): Skill[] {
    const all = [...this.#addons.values()]
      .sort((one, other) => (one.folder.id < other.folder.id ? -1 : 1))
      .flatMap(({ folder, skills }) => skills.map((summary) => ({ folder, summary })))
    const uses = new Map<string, number>()
    for (const { summary } of all) uses.set(summary.name, (uses.get(summary.name) ?? 0) + 1)
    return all.map(({ folder, summary }) => {
      const { description, userOnly } = summary
      const name = uses.get(summary.name) === 1 ? summary.name : `${folder.id}/${summary.name}`
      return { folder, summary, info: { name, addon: folder.id, description, userOnly } }
    })
  }
}
